//! The list of everything that happens with a sound.

/// A sound effect, named after what happens. Some sounds carry a *step*, which counts from 0 and
/// raises the pitch as it grows. Any step is allowed: past the highest, the pitch stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A button is pressed.
    Tap,
    /// A tile is chosen.
    Select,
    Slide,
    /// A gesture did nothing.
    Refuse,
    Undo,
    /// Tiles rattle into new places.
    Shuffle,
    Hint,
    /// An achievement is earned.
    Award,
    /// A game is won. The last chord of this fanfare lands after 0.4 seconds.
    Win,
    Lose,

    /// A pair is joined in Link. The number is its step in a chain.
    Pair(u8),
    /// Two tiles match in Link, but no path joins them.
    Blocked,
    /// Gates swing open in Link.
    Gate,
    /// Animals are freed in Link.
    Rescue,
    /// One of the last seconds passes on the clock in Rush.
    Tick,
    /// Falling tiles come to rest. The sound is soft, and is meant to be played once for all of
    /// them.
    Land,

    /// Two fruit change places in Match 3.
    Swap,
    /// Fruit pops. The number is its step in a cascade.
    Fruit(u8),
    MakeStripe,
    MakeBomb,
    MakeRainbow,
    MakeBee,
    /// A bee takes off, and flies for half a second.
    Bee,
    /// A striped fruit fires its beam.
    Stripe,
    /// A bomb goes off.
    Bomb,
    /// A rainbow wakes, and swells for a quarter of a second.
    Rainbow,
    /// One of a rainbow's rays arrives. The number says which ray it is, counting from 0.
    Ray(u8),
    /// Two stripes are swapped. This sound, `StripeAndBomb` and `TwoBombs` each include the blasts
    /// of their two specials.
    TwoStripes,
    StripeAndBomb,
    TwoBombs,
    /// A rainbow turns fruit into stripes, which then make their own sounds.
    RainbowAndStripe,
    /// A rainbow turns fruit into bombs, which then make their own sounds.
    RainbowAndBomb,
    /// Two rainbows are swapped. The sound builds for half a second, bursts, and lasts two seconds
    /// in all.
    TwoRainbows,
    /// A crate loses a layer.
    Crate,
    /// A crate loses its last layer.
    CrateBreak,
    /// A lock springs open.
    Lock,
    Jelly,
    /// Ice cracks, like glass.
    Ice,
    /// Cargo reaches the bottom.
    Cargo,
    FruitCrate,
    /// Ivy is cut back.
    Snip,
    /// Ivy grows.
    Rustle,
    Chick,
    /// Fruit comes out of a burrow.
    Burrow,
    Stream,
    Sand,
    Treasure,
    Jam,
    /// A collected thing lands on its counter. The number is its step in a volley of such things.
    Collect(u8),
    /// A move that is left over after a win is turned into points. The number is its step in the
    /// series of such moves.
    SpareMove(u8),

    /// The tiles slide in 2048, and stop after a tenth of a second.
    Glide,
    /// Two tiles merge. The new tile is worth 2 to this power, so `Merge(4)` makes a 16.
    Merge(u8),
    /// A merge makes the largest tile so far. This is played on top of the merge's own sound.
    NewLargest,

    /// A piece is picked up in Blocks.
    Lift,
    /// A piece is rotated.
    Turn,
    /// A piece is put down.
    Knock,
    /// One or more lines are cleared. `streak` counts the clears in a row from 0, and raises the
    /// pitch.
    Clear {
        lines: u8,
        streak: u8,
    },
    /// A gem is freed.
    Gem,
    /// Nothing is left on the board.
    EmptyBoard,

    /// The first, second or third star lands. The number says which, counting from 1.
    Star(u8),
    /// The last level of a world is won.
    WorldEnd,
    /// A tile set is unlocked.
    Unlock,
}

impl Sound {
    /// Returns how strongly the device should vibrate with this sound, from 0 for not at all to 3.
    pub fn haptic(self) -> u8 {
        use Sound::*;
        match self {
            Tap | Slide | Undo | Shuffle | Hint | Lose | Land | Swap | Ray(_) | Collect(_)
            | Glide | Jelly | Tick | Rustle | Burrow | Stream | Sand | Jam => 0,
            Select | Pair(_) | Fruit(_) | Crate | Lock | Ice | SpareMove(_) | Merge(_) | Lift
            | Turn | Knock | Gem | Bee | Snip | Chick => 1,
            Refuse
            | Blocked
            | MakeStripe
            | MakeBomb
            | MakeRainbow
            | Stripe
            | Rainbow
            | CrateBreak
            | Cargo
            | NewLargest
            | Clear { .. }
            | Star(_)
            | Gate
            | Rescue
            | MakeBee
            | FruitCrate
            | Treasure
            | Unlock => 2,
            Win | Award | Bomb | TwoStripes | StripeAndBomb | TwoBombs | RainbowAndStripe
            | RainbowAndBomb | TwoRainbows | EmptyBoard | WorldEnd => 3,
        }
    }

    /// Returns how far the sound's pitch may vary from one playing to the next, as a fraction of
    /// the pitch. Sounds made of notes of the scale hardly vary, because they must stay in tune.
    pub(super) fn looseness(self) -> f32 {
        use Sound::*;
        match self {
            Tap | Shuffle | Blocked | Land | Swap | Stripe | Bomb | TwoStripes | StripeAndBomb
            | TwoBombs | Crate | CrateBreak | Lock | Jelly | Ice | Glide | Lift | Turn | Knock
            | Bee | FruitCrate | Snip | Rustle | Chick | Burrow | Stream | Sand | Jam => 0.07,
            _ => 0.004,
        }
    }
}
