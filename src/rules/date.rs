use super::{quoted, refuse, Error, Result};
use std::fmt;
use std::str::FromStr;

const SECONDS_PER_DAY: i64 = 86_400;
const DAYS_PER_400_YEARS: i64 = 146_097;
/// The number of the day 1970-01-01, in a count whose day 1 is the 1st of March of the year 0.
const EPOCH: i32 = 719_469;
/// The latest day that [`Date::at`] returns. It lies in the 9900s, so a year always has four
/// digits.
const LATEST_DAY: i64 = 2_900_000;

/// A day of the Gregorian calendar, held as the number of days since 1970-01-01.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::Date;
///
/// let leap_day: Date = "2024-02-29".parse()?;
/// assert_eq!(leap_day.parts(), (2024, 2, 29));
/// assert_eq!(Date(leap_day.0 + 1).to_string(), "2024-03-01");
/// assert!("2023-02-29".parse::<Date>().is_err());
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(pub i32);

impl Date {
    /// Returns the date with this year, month and day. A month or day that is too large carries
    /// over, so month 13 is January of the next year.
    pub fn new(year: i32, month: i32, day: i32) -> Self {
        // Years are counted from March here, because that puts the leap day at a year's end.
        let months = year * 12 + month - 3;
        let year = months.div_euclid(12);
        let month = months.rem_euclid(12);
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        let days_since_march = (153 * month + 2) / 5;
        Self(year * 365 + leap_days + days_since_march + day - EPOCH)
    }

    /// Returns the local date at a time that is given in seconds since 1970. The local clocks are
    /// `utc_offset` seconds ahead of UTC. The date is capped at a day in the 9900s, and is never
    /// before 1970-01-01.
    pub fn at(seconds: u64, utc_offset: i32) -> Self {
        let local_seconds = seconds as i64 + i64::from(utc_offset);
        let day = local_seconds.div_euclid(SECONDS_PER_DAY);
        Self(day.clamp(0, LATEST_DAY) as i32)
    }

    /// Returns the date's year, month and day. The month and the day count from 1.
    pub fn parts(self) -> (i32, i32, i32) {
        let mut year = 1971 + (i64::from(self.0) * 400).div_euclid(DAYS_PER_400_YEARS) as i32;
        while Self::new(year, 1, 1) > self {
            year -= 1;
        }
        let month = (1..=12)
            .rfind(|&month| Self::new(year, month, 1) <= self)
            .unwrap_or(1);
        (year, month, self.0 - Self::new(year, month, 1).0 + 1)
    }

    /// Returns all the days of the month in which this date lies.
    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        let (year, month, _) = self.parts();
        (Self::new(year, month, 1).0..Self::new(year, month + 1, 1).0).map(Self)
    }

    /// Returns the day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> i32 {
        (self.0 + 3).rem_euclid(7)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers: Vec<_> = text.splitn(3, '-').map(str::parse::<i32>).collect();
        if let [Ok(year @ 1000..=9999), Ok(month @ 1..=12), Ok(day @ 1..=31)] = numbers[..] {
            let date = Self::new(year, month, day);
            if date.parts() == (year, month, day) {
                return Ok(date);
            }
        }
        refuse!(
            "{} is not a date: write a real day as YYYY-MM-DD",
            quoted(text)
        )
    }
}
