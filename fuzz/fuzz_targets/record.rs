//! Any bytes, as the JSON of a game's record or of a view. What loads must be a possible game.
#![no_main]

use battleship_core::{Game, Player, View};
use battleship_fuzz::assert_sound;
use serde_json::{from_slice, to_vec};

fn assert_round_trip(view: &View<'_>) {
    assert_eq!(&from_slice::<View<'_>>(&to_vec(view).unwrap()).unwrap(), view);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(view) = from_slice::<View<'_>>(bytes) {
        assert_round_trip(&view);
    }
    let Ok(mut game) = from_slice::<Game>(bytes) else { return };
    assert_eq!(from_slice::<Game>(&to_vec(&game).unwrap()).unwrap(), game);
    game.reveal_layouts().iter().for_each(|layout| assert_sound(layout, game.rules().spacing()));
    Player::BOTH.into_iter().for_each(|player| assert_round_trip(&game.view(player)));
    while let Some(shot) = game.undo() {
        assert_eq!(game.view(shot.player()).check_tiles(&[shot.tile()]), Ok(()));
    }
    assert_eq!(game, Game::new(game.rules(), game.reveal_layouts().to_vec()).unwrap());
});
