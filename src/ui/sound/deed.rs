//! The list of everything that happens with a sound.

/// A sound effect, named after what happens. Some sounds carry a *step*, which counts from 0 and
/// raises the pitch as it grows. Any step is allowed: past the highest, the pitch stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// The sound of a button being pressed.
    Tap,
    /// The sound of a tile being chosen.
    Select,
    Slide,
    /// The sound that tells the player that a gesture did nothing.
    Refuse,
    Undo,
    /// The rattle of tiles being shuffled into new places.
    Shuffle,
    Hint,
    /// The chime for an achievement that has just been earned.
    Award,
    /// The fanfare for a won game. Its last chord lands after 0.4 seconds.
    Win,
    Lose,

    /// The sound of a pair being joined in Link. The number counts the pairs of a chain from 0, and
    /// raises the pitch.
    Pair(u8),
    /// The sound for two tiles that match in Link, but that no path joins.
    Blocked,
    /// The sound of gates swinging open in Link.
    Gate,
    /// The sound of animals being freed in Link.
    Rescue,
    /// The tick of one of the last seconds on the clock in Rush.
    Tick,
    /// The sound of falling tiles coming to rest. It is soft, and is meant to be played once for
    /// all of them.
    Land,

    /// The sound of two fruit changing places in Match 3.
    Swap,
    /// The sound of fruit popping in Match 3. The number counts the waves of a cascade from 0, and
    /// raises the pitch.
    Fruit(u8),
    MakeStripe,
    MakeBomb,
    MakeRainbow,
    MakeBee,
    /// The buzz of a bee in Match 3, which takes off and flies for half a second.
    Bee,
    /// The sound of a striped fruit firing its beam in Match 3.
    Stripe,
    /// The sound of a bomb going off in Match 3.
    Bomb,
    /// The sound of a rainbow waking in Match 3. It swells for a quarter of a second.
    Rainbow,
    /// The sound of one of a rainbow's rays arriving. The number says which ray it is, counting
    /// from 0, and picks the note.
    Ray(u8),
    /// The sound of two striped fruit being swapped. It, `StripeAndBomb` and `TwoBombs` each
    /// include the blasts of their two specials.
    TwoStripes,
    StripeAndBomb,
    TwoBombs,
    /// The sound of a rainbow turning fruit into striped ones, which then make their own sounds.
    RainbowAndStripe,
    /// The sound of a rainbow turning fruit into bombs, which then make their own sounds.
    RainbowAndBomb,
    /// The sound of two rainbows being swapped. It builds for half a second, bursts, and lasts two
    /// seconds in all.
    TwoRainbows,
    /// The sound of a crate losing a layer in Match 3.
    Crate,
    /// The sound of a crate losing its last layer in Match 3.
    CrateBreak,
    /// The sound of a lock springing open in Match 3.
    Lock,
    Jelly,
    /// The sound of ice cracking, like glass.
    Ice,
    /// The sound of cargo reaching the bottom of the board in Match 3.
    Cargo,
    FruitCrate,
    /// The sound of ivy being cut back in Match 3.
    Snip,
    /// The sound of ivy growing in Match 3.
    Rustle,
    Chick,
    /// The sound of fruit coming out of a burrow in Match 3.
    Burrow,
    Stream,
    Sand,
    Treasure,
    Jam,
    /// The sound of a collected thing landing on its counter. The number counts the things of a
    /// volley from 0, and raises the pitch.
    Collect(u8),
    /// The sound of a move that is left over after a win being turned into points. The number
    /// counts such moves from 0, and raises the pitch.
    SpareMove(u8),

    /// The sound of the tiles sliding in 2048, and stopping after a tenth of a second.
    Glide,
    /// The sound of two tiles merging in 2048. The new tile is worth 2 to this power, so `Merge(4)`
    /// is for a 16.
    Merge(u8),
    /// The chime for a merge that makes the largest tile so far. It is played on top of the merge's
    /// own sound.
    NewLargest,

    /// The sound of a piece being picked up in Blocks.
    Lift,
    /// The sound of a piece being rotated in Blocks.
    Turn,
    /// The sound of a piece being put down in Blocks.
    Knock,
    /// The sound of one or more lines being cleared in Blocks. `streak` counts the clears in a row
    /// from 0. It raises the pitch, and adds instruments even after the pitch has stopped rising.
    Clear {
        lines: u8,
        streak: u8,
    },
    /// The sound of a gem being freed in Blocks.
    Gem,
    /// The flourish for a move that leaves nothing on the board.
    EmptyBoard,
    /// The bang and crackle of one volley of fireworks.
    Firework,

    /// The sound of a level's first, second or third star landing. The number says which, counting
    /// from 1.
    Star(u8),
    /// The fanfare for winning the last level of a world.
    WorldEnd,
    /// The sound of a tile set being unlocked.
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
            | Turn | Knock | Gem | Bee | Snip | Chick | Firework => 1,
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
            | Bee | FruitCrate | Snip | Rustle | Chick | Burrow | Stream | Sand | Jam
            | Firework => 0.07,
            _ => 0.004,
        }
    }
}
