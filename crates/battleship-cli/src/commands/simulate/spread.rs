//! The error of a mean over games that come in series.

/// Sums over groups of games, each of which has a size and a total of some figure. Figures are
/// whole or half numbers, so the sums are exact, and the same in any order.
#[derive(Clone, Copy, Default)]
struct Groups {
    count: f64,
    sizes: f64,
    totals: f64,
    squared_sizes: f64,
    squared_totals: f64,
    products: f64,
}

impl Groups {
    fn of(size: f64, total: f64) -> Self {
        Self {
            count: 1.0,
            sizes: size,
            totals: total,
            squared_sizes: size * size,
            squared_totals: total * total,
            products: size * total,
        }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sizes: self.sizes + other.sizes,
            totals: self.totals + other.totals,
            squared_sizes: self.squared_sizes + other.squared_sizes,
            squared_totals: self.squared_totals + other.squared_totals,
            products: self.products + other.products,
        }
    }

    fn mean(self) -> f64 {
        self.totals / self.sizes.max(1.0)
    }

    /// Of the mean, if the groups are independent of each other.
    fn std_error(self) -> f64 {
        if self.count < 2.0 {
            return 0.0;
        }
        let mean = self.mean();
        let residuals =
            self.squared_totals - 2.0 * mean * self.products + mean * mean * self.squared_sizes;
        (residuals.max(0.0) * self.count / (self.count - 1.0)).sqrt() / self.sizes
    }
}

/// How a figure varies from game to game, and from series to series.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    games: Groups,
    series: Groups,
}

impl Spread {
    pub fn of_game(figure: f64) -> Self {
        Self { games: Groups::of(1.0, figure), series: Groups::default() }
    }

    /// Takes all its games as one series.
    pub fn into_series(self) -> Self {
        Self { series: Groups::of(self.games.sizes, self.games.totals), ..self }
    }

    pub fn merge(self, other: Self) -> Self {
        Self { games: self.games.merge(other.games), series: self.series.merge(other.series) }
    }

    pub fn mean(self) -> f64 {
        self.games.mean()
    }

    /// What a bot learns ties the games of a series together, so the error over games can be too
    /// small. So can that over a few series, by luck. This is the larger.
    pub fn std_error(self) -> f64 {
        self.games.std_error().max(self.series.std_error())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread(series: &[&[f64]]) -> Spread {
        let one = |games: &&[f64]| {
            games.iter().map(|&it| Spread::of_game(it)).fold(Spread::default(), Spread::merge)
        };
        series.iter().map(|it| one(it).into_series()).fold(Spread::default(), Spread::merge)
    }

    #[test]
    fn games_that_repeat_within_a_series_count_once() {
        let (single, doubled) = (spread(&[&[2.0], &[6.0]]), spread(&[&[2.0, 2.0], &[6.0, 6.0]]));
        assert_eq!((single.mean(), single.std_error()), (4.0, 2.0));
        assert_eq!((doubled.mean(), doubled.std_error()), (4.0, 2.0));
    }

    #[test]
    fn one_series_has_the_error_of_its_games() {
        assert_eq!(spread(&[&[2.0, 6.0]]).std_error(), 2.0);
    }
}
