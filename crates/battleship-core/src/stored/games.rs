//! The stored forms of rules, layouts, games and views.

use super::{
    Invalid,
    growing::{Form, Growing},
    legacy::take_forfeit,
};
use crate::{
    AfterHit, Disclosure, Ending, Firing, Fleet, Forfeit, Game, Layout, Mode, Outcome, PerPlayer,
    Placement, Player, Rules, Salvo, Scoring, Ship, Size, Spacing, Tile, View,
};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct RulesForm {
    pub mode: Mode,
    pub size: Size,
    pub fleet: Fleet,
    pub spacing: Spacing,
    pub salvo: SalvoForm,
    pub after_hit: AfterHit,
    pub disclosure: Disclosure,
    pub scoring: Option<Scoring>,
    /// Only for custom scoring.
    pub points: Option<PerPlayer<Vec<u16>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub islands: Vec<Tile>,
}

impl Form for RulesForm {
    const FIELDS: usize = 10;

    fn written(&self) -> usize {
        Self::FIELDS - usize::from(self.islands.is_empty())
    }
}

/// A [`Salvo`] with its [`Firing`].
#[derive(Serialize, Deserialize)]
#[serde(rename = "Salvo", rename_all = "kebab-case")]
pub(super) enum SalvoForm {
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
        islands: rules.islands().into(),
    }
}

pub(super) fn read_rules(form: RulesForm) -> Result<Rules, Invalid> {
    let (salvo, firing) = form.salvo.parts();
    let builder = Rules::builder(form.mode)
        .size(form.size)
        .fleet(form.fleet)
        .islands(form.islands)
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

stored_as!(
    Rules,
    Growing<RulesForm>,
    write: |rules| Growing(write_rules(rules)),
    read: |Growing(form)| read_rules(form),
);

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
    read: |form| Ok(Layout::checked(form.size, &form.fleet, Spacing::MayTouch, &[], form.placements)?),
);

#[derive(Serialize, Deserialize)]
pub(super) struct ForfeitForm {
    pub player: Player,
    pub how: Forfeit,
}

fn write_forfeit(ending: Option<Ending>) -> Option<ForfeitForm> {
    ending?.forfeit().map(|(player, how)| ForfeitForm { player, how })
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub rules: Rules,
    pub layouts: Vec<Vec<Placement>>,
    pub shots: Vec<Tile>,
    #[serde(default)]
    pub forfeit: Option<ForfeitForm>,
}

impl Form for Record {
    const FIELDS: usize = 4;
}

fn read_record(Record { rules, layouts, mut shots, forfeit }: Record) -> Result<Game, Invalid> {
    // One more than is needed is enough to refuse, however many there are.
    let layouts = layouts.into_iter().take(rules.mode().boards() + 1);
    let layouts: Result<Vec<_>, _> = layouts.map(|places| Layout::new(&rules, places)).collect();
    let forfeit = forfeit.or_else(|| take_forfeit(&mut shots, |&tile| tile));
    let mut game = Game::replay(&rules, layouts?, shots)?;
    if let Some(ForfeitForm { player, how }) = forfeit {
        game.forfeit(player, how).map_err(|refusal| format!("the forfeit: {refusal}"))?;
    }
    Ok(game)
}

stored_as!(
    Game,
    Growing<Record>,
    write: |game| Growing(Record {
        rules: game.rules().clone(),
        layouts: game.reveal_layouts().iter().map(|layout| layout.placements().into()).collect(),
        shots: game.history().iter().map(|shot| shot.tile()).collect(),
        forfeit: write_forfeit(game.ending()),
    }),
    read: |Growing(form)| read_record(form),
);

#[derive(Serialize, Deserialize)]
pub(super) struct ViewForm {
    pub rules: Rules,
    pub player: Player,
    pub own_layout: Option<Vec<Placement>>,
    pub shots: Vec<(Tile, Outcome)>,
    #[serde(default)]
    pub forfeit: Option<ForfeitForm>,
}

impl Form for ViewForm {
    const FIELDS: usize = 5;
}

fn read_view(mut form: ViewForm) -> Result<View<'static>, Invalid> {
    let mut view = View::opening(&form.rules, form.player);
    if let Some(places) = form.own_layout {
        view = view.with_own_layout(Layout::new(&form.rules, places)?)?;
    }
    let forfeit = form.forfeit.or_else(|| take_forfeit(&mut form.shots, |&(tile, _)| tile));
    view.enter_all(&form.shots).map_err(|(number, error)| format!("shot {number}: {error}"))?;
    if let Some(ForfeitForm { player, how }) = forfeit {
        view.observe_forfeit(player, how).map_err(|refusal| format!("the forfeit: {refusal}"))?;
    }
    Ok(view)
}

stored_as!(
    View<'_>,
    Growing<ViewForm>,
    write: |view| Growing(ViewForm {
        rules: view.rules().clone(),
        player: view.player(),
        own_layout: view.own_layout().map(|layout| layout.placements().into()),
        shots: view.history().iter().map(|shot| (shot.tile(), shot.outcome())).collect(),
        forfeit: write_forfeit(view.ending()),
    }),
    read: |Growing(form)| read_view(form),
);
