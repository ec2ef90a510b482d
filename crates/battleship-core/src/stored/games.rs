//! The stored forms of rules, layouts, games and views.

use super::{
    Invalid,
    shots::{read_forfeit, write_forfeit},
};
use crate::{
    AfterHit, Disclosure, Firing, Fleet, Game, Layout, Mode, Outcome, PerPlayer, Placement, Player,
    Rules, Salvo, Scoring, Ship, Size, Spacing, Tile, View,
};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct RulesForm {
    mode: Mode,
    size: Size,
    fleet: Fleet,
    spacing: Spacing,
    salvo: SalvoForm,
    after_hit: AfterHit,
    disclosure: Disclosure,
    scoring: Option<Scoring>,
    /// Only for custom scoring.
    points: Option<PerPlayer<Vec<u16>>>,
}

/// A [`Salvo`] with its [`Firing`], for which a field of its own would have broken older data.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Salvo", rename_all = "kebab-case")]
enum SalvoForm {
    Off,
    Fixed(u16),
    PerShipAfloat,
    FixedVolley(u16),
    PerShipAfloatVolley,
}

impl SalvoForm {
    fn of(rules: &Rules) -> Self {
        match (rules.salvo(), rules.firing()) {
            (Salvo::Off, _) => Self::Off,
            (Salvo::Fixed(shots), Firing::OneByOne) => Self::Fixed(shots),
            (Salvo::Fixed(shots), Firing::Volley) => Self::FixedVolley(shots),
            (Salvo::PerShipAfloat, Firing::OneByOne) => Self::PerShipAfloat,
            (Salvo::PerShipAfloat, Firing::Volley) => Self::PerShipAfloatVolley,
        }
    }

    fn parts(self) -> (Salvo, Firing) {
        match self {
            Self::Off => (Salvo::Off, Firing::OneByOne),
            Self::Fixed(shots) => (Salvo::Fixed(shots), Firing::OneByOne),
            Self::FixedVolley(shots) => (Salvo::Fixed(shots), Firing::Volley),
            Self::PerShipAfloat => (Salvo::PerShipAfloat, Firing::OneByOne),
            Self::PerShipAfloatVolley => (Salvo::PerShipAfloat, Firing::Volley),
        }
    }
}

fn write_rules(rules: &Rules) -> RulesForm {
    let table = |player| {
        let per_hit =
            |ship: &Ship| rules.points(player, Outcome::Hit(Some(ship.id()))).get() as u16;
        rules.fleet().ships().iter().map(per_hit).collect()
    };
    RulesForm {
        mode: rules.mode(),
        size: rules.size(),
        fleet: rules.fleet().clone(),
        spacing: rules.spacing(),
        salvo: SalvoForm::of(rules),
        after_hit: rules.after_hit(),
        disclosure: rules.disclosure(),
        scoring: rules.scoring(),
        points: (rules.scoring() == Some(Scoring::Custom)).then(|| PerPlayer::from_fn(table)),
    }
}

fn read_rules(form: RulesForm) -> Result<Rules, Invalid> {
    let (salvo, firing) = form.salvo.parts();
    let builder = Rules::builder(form.mode)
        .size(form.size)
        .fleet(form.fleet)
        .spacing(form.spacing)
        .salvo(salvo)
        .firing(firing)
        .after_hit(form.after_hit)
        .disclosure(form.disclosure);
    let builder = match (form.scoring, form.points) {
        (Some(Scoring::Custom), Some(points)) => {
            builder.points(&points[Player::First], &points[Player::Second])
        }
        (_, Some(_)) => return Err("only custom scoring has a points table".into()),
        (Some(scoring), None) => builder.scoring(scoring),
        (None, None) => builder,
    };
    Ok(builder.build()?)
}

stored_as!(Rules, RulesForm, write: write_rules, read: read_rules);

#[derive(Serialize, Deserialize)]
struct LayoutForm {
    size: Size,
    fleet: Fleet,
    placements: Vec<Placement>,
}

stored_as!(
    Layout,
    LayoutForm,
    write: |layout| LayoutForm {
        size: layout.size(),
        fleet: layout.fleet().clone(),
        placements: layout.placements().into(),
    },
    read: |form| Ok(Layout::checked(form.size, &form.fleet, Spacing::MayTouch, form.placements)?),
);

#[derive(Serialize, Deserialize)]
struct Record {
    rules: Rules,
    layouts: Vec<Vec<Placement>>,
    shots: Vec<Tile>,
}

fn read_record(Record { rules, layouts, mut shots }: Record) -> Result<Game, Invalid> {
    // One more than is needed is enough to refuse, however many there are.
    let layouts = layouts.into_iter().take(rules.mode().boards() + 1);
    let layouts: Result<Vec<_>, _> = layouts.map(|places| Layout::new(&rules, places)).collect();
    let forfeit = shots.pop_if(|tile| read_forfeit(*tile).is_some()).and_then(read_forfeit);
    let mut game = Game::replay(&rules, layouts?, shots)?;
    if let Some((player, forfeit)) = forfeit {
        game.forfeit(player, forfeit).map_err(|refusal| format!("the forfeit: {refusal}"))?;
    }
    Ok(game)
}

stored_as!(
    Game,
    Record,
    write: |game| Record {
        rules: game.rules().clone(),
        layouts: game.reveal_layouts().iter().map(|layout| layout.placements().into()).collect(),
        shots: (game.history().iter().map(|shot| shot.tile()))
            .chain(write_forfeit(game.ending()))
            .collect(),
    },
    read: read_record,
);

#[derive(Serialize, Deserialize)]
struct ViewForm {
    rules: Rules,
    player: Player,
    own_layout: Option<Vec<Placement>>,
    shots: Vec<(Tile, Outcome)>,
}

fn read_view(mut form: ViewForm) -> Result<View<'static>, Invalid> {
    let mut view = View::opening(&form.rules, form.player);
    if let Some(places) = form.own_layout {
        view = view.with_own_layout(Layout::new(&form.rules, places)?)?;
    }
    let is_forfeit =
        |&mut (tile, outcome): &mut _| read_forfeit(tile).is_some() && outcome == Outcome::Miss;
    let forfeit = form.shots.pop_if(is_forfeit).and_then(|(tile, _)| read_forfeit(tile));
    view.enter_all(&form.shots).map_err(|(number, error)| format!("shot {number}: {error}"))?;
    if let Some((player, forfeit)) = forfeit {
        view.observe_forfeit(player, forfeit)
            .map_err(|refusal| format!("the forfeit: {refusal}"))?;
    }
    Ok(view)
}

stored_as!(
    View<'_>,
    ViewForm,
    write: |view| ViewForm {
        rules: view.rules().clone(),
        player: view.player(),
        own_layout: view.own_layout().map(|layout| layout.placements().into()),
        shots: (view.history().iter().map(|shot| (shot.tile(), shot.outcome())))
            .chain(write_forfeit(view.ending()).map(|tile| (tile, Outcome::Miss)))
            .collect(),
    },
    read: |form| read_view(form),
);
