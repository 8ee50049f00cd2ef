<?xml version="1.0" encoding="utf-8"?>
<!-- The words of the game. docs/translating.md explains the blanks and the plurals. -->
<resources>
  <!-- The language's name for itself, as in a language picker. -->
  <string name="language.name" first="true">English</string>
  <!-- Not a translation. Further locales that should get this language, with spaces between them, such as zh-tw. May be empty. -->
  <string name="language.locales" first="true">en</string>
  <!-- Not a translation. Pairs of a small letter and its capital where this language differs from the usual, such as iİ in Turkish. Otherwise empty. -->
  <string name="language.capitals" first="true"></string>
  <!-- The game's name. Leave it as it is. -->
  <string name="app.name" first="true">Quadrille</string>
  <string name="app.crashed">Sorry, Quadrille has stopped. Your games are saved: open it again to go on.</string>
  <string name="app.restarted">Sorry, Quadrille had to restart. Your games are saved.</string>
  <!-- Describes the game to search engines. -->
  <string name="page.description">Four fair tile puzzles: Link, Match 3, 2048 and Blocks. Offline, with no ads.</string>
  <!-- Shown by the web page when the game itself cannot run. -->
  <string name="page.no-webgl">Quadrille needs WebGL 2, which this browser lacks or has turned off.</string>
  <!-- Shown by the web page when the game itself cannot run. -->
  <string name="page.old-browser">Quadrille needs a newer browser, such as Safari 16 or later.</string>
  <!-- Shown by the web page when the game itself cannot run. -->
  <string name="page.stopped">Quadrille has stopped. Your games are saved: reload the page to go on.</string>
  <!-- The game in which two matching tiles are joined by a path, also known as Onet or Shisen-Sho. -->
  <string name="game.link" first="true">Link</string>
  <!-- The game of swapping fruit to line up three. -->
  <string name="game.match3" first="true">Match 3</string>
  <string name="game.2048" first="true">2048</string>
  <!-- The game of placing pieces to fill lines. -->
  <string name="game.blocks" first="true">Blocks</string>
  <!-- One run through short boards of all four games, like a medley of songs. -->
  <string name="game.medley" first="true">Medley</string>
  <!-- Two or three words under the game's name, on a small card. -->
  <string name="tagline.link" first="true">Link pairs</string>
  <!-- Two or three words under the game's name, on a small card. -->
  <string name="tagline.match3" first="true">Swap, match</string>
  <!-- Two or three words under the game's name, on a small card. -->
  <string name="tagline.2048" first="true">Slide, merge</string>
  <!-- Two or three words under the game's name, on a small card. -->
  <string name="tagline.blocks" first="true">Clear lines</string>
  <string name="title.about">About</string>
  <string name="title.awards">Achievements</string>
  <string name="title.calendar">Calendar</string>
  <string name="title.history">History</string>
  <string name="title.collection">Collection</string>
  <!-- Noun: watching a past game. -->
  <string name="title.replay">Replay</string>
  <!-- Noun: the coach's analysis of a game. -->
  <string name="title.review">Review</string>
  <string name="title.rules">How to play</string>
  <string name="title.settings" first="true">Settings</string>
  <!-- The keys of a keyboard. -->
  <string name="title.shortcuts">Keys</string>
  <string name="title.stats">Statistics</string>
  <string name="title.winning-line">A winning line</string>
  <string name="title.trophies">Trophies</string>
  <string name="title.players" first="true">Players</string>
  <string name="title.trouble" first="true">Your saved games</string>
  <!-- The screen of practice drills, not the vehicle. -->
  <string name="title.train">Train</string>
  <string name="title.top-ten">Top ten</string>
  <!-- Returns to the previous screen. -->
  <string name="button.back" first="true">Back</string>
  <!-- Play again, on a narrow button. -->
  <string name="button.again">Again</string>
  <string name="button.cancel">Cancel</string>
  <string name="button.close" first="true">Close</string>
  <string name="button.daily">The daily four</string>
  <string name="button.day-card">See your day</string>
  <string name="button.delete">Delete</string>
  <string name="button.export">Export</string>
  <string name="button.export-first">Export a backup first</string>
  <!-- Goes back to an earlier move of this game. -->
  <string name="button.go-back">Go back</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.hint" first="true">Hint</string>
  <string name="button.home">Home</string>
  <string name="button.import">Import</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.menu" first="true">Menu</string>
  <string name="button.new-game">New game</string>
  <!-- {0} is a name: of a level, of a setting, or the word for month. -->
  <string name="button.next">Next: {0}</string>
  <string name="button.open-code">Paste a code</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.pause">Pause</string>
  <!-- Verb. -->
  <string name="button.play">Play</string>
  <string name="button.play-on">Play on from here</string>
  <string name="button.play-on-uncounted">Play on, not counted</string>
  <!-- {0} is the name of a setting, or the word for month. -->
  <string name="button.previous">Previous: {0}</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.redo" first="true">Redo</string>
  <string name="button.restart">Restart</string>
  <string name="button.see-tiles">Take a look</string>
  <string name="button.share">Share</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.shuffle" first="true">Shuffle</string>
  <string name="button.solution">Solution</string>
  <string name="button.step-back">Previous move</string>
  <string name="button.step-on">Next move</string>
  <!-- The player takes the game back from the coach. -->
  <string name="button.take-over">Take over</string>
  <string name="button.try-again">Try again</string>
  <string name="button.try-from-here">Try again from here</string>
  <!-- On a narrow button under the board: one short word. -->
  <string name="button.undo" first="true">Undo</string>
  <!-- The coach plays the game while the player watches. -->
  <string name="button.watch">Coach plays</string>
  <string name="button.go-on">Go on</string>
  <string name="button.same-deal">Try this deal again</string>
  <!-- A deal is one board as it was shuffled or dealt. -->
  <string name="button.new-deal">New deal</string>
  <!-- Verb: challenge a friend to the same board. -->
  <string name="button.race">Race</string>
  <string name="button.compare">Compare</string>
  <!-- Leads to the screen that mends a problem with saved games. -->
  <string name="button.fix">Fix it</string>
  <string name="button.open-app">Open app</string>
  <string name="button.more">More</string>
  <string name="button.modes" first="true">Modes</string>
  <string name="button.other-modes">Other modes</string>
  <string name="button.got-it" first="true">Got it</string>
  <string name="button.play-again">Play again</string>
  <!-- Undoes moves, back to where the game could still be won. -->
  <string name="button.rewind">Rewind</string>
  <string name="button.keep-going">Keep going</string>
  <!-- The speed at which the coach plays. -->
  <string name="speed.1">Slow</string>
  <!-- The speed at which the coach plays. -->
  <string name="speed.2">Fast</string>
  <!-- The speed at which the coach plays. -->
  <string name="speed.3">Fastest</string>
  <!-- {0} is the best score. -->
  <string name="home.best" first="true">Best {0}</string>
  <string name="home.begin" first="true">Start here</string>
  <string name="home.go-on" first="true">Continue</string>
  <!-- {0} is the score so far. -->
  <string name="home.continue" first="true">Go on · {0}</string>
  <string name="home.new-tiles" first="true">Collection: something new</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="home.player" first="true">{0}: change player</string>
  <!-- {0} is a game's name. -->
  <string name="home.friend" first="true">A friend’s {0}</string>
  <string name="home.friend-away" first="true">Put this friend’s game away</string>
  <string name="home.friend-next" first="true">Next friend’s game. This is {0} of {1}</string>
  <!-- {0} is the player's score, beside the friend's. -->
  <string name="home.friend-you" first="true">You {0}</string>
  <string name="home.village" first="true">Visit the village</string>
  <!-- The four daily puzzles, one of each game. -->
  <string name="daily.title" first="true">Today’s four</string>
  <!-- Days in a row. -->
  <plurals name="daily.streak" first="true">
    <item quantity="one">1 day running</item>
    <item quantity="other">{0} days running</item>
  </plurals>
  <!-- {0} is a date or a heading. {1} of {2} puzzles are done. -->
  <string name="daily.day" first="true">{0}: {1} of {2} done</string>
  <string name="daily.not-played">Not played yet</string>
  <string name="daily.share">Share today</string>
  <string name="daily.share-day">Share this day</string>
  <string name="daily.share-heading">Quadrille · {0}</string>
  <!-- {0} is the score of a second or later try. -->
  <string name="daily.later">Later try: {0}</string>
  <string name="daily.other-deal">An older puzzle</string>
  <string name="daily.start">Play</string>
  <string name="daily.monday">A gentle day</string>
  <string name="daily.saturday">The hardest day</string>
  <!-- Fills "Next: {0}" and "Previous: {0}". -->
  <string name="date.month-word" first="true">month</string>
  <string name="date.today" first="true">Today</string>
  <string name="mode.setup">Hand-made board</string>
  <string name="mode.shared" first="true">Shared board</string>
  <string name="mode.other-version">{0} (another version)</string>
  <string name="mode.daily" first="true">Daily puzzles</string>
  <!-- {0} is a date. -->
  <string name="mode.daily-of">Daily, {0}</string>
  <string name="mode.levels">Levels</string>
  <string name="mode.level" first="true">Level {0}</string>
  <!-- Kinds of tile or fruit. -->
  <plurals name="mode.kinds">
    <item quantity="one">1 kind</item>
    <item quantity="other">{0} kinds</item>
  </plurals>
  <plurals name="mode.moves">
    <item quantity="one">1 move</item>
    <item quantity="other">{0} moves</item>
  </plurals>
  <!-- Pieces can be turned. -->
  <string name="mode.rotate.on">Rotation</string>
  <!-- The 3 × 3 areas of a Sudoku-like board, not crates. -->
  <string name="mode.boxes.on">Boxes</string>
  <string name="mode.trays.random">Random pieces, may not fit</string>
  <string name="mode.trays.friendly">Friendly pieces</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.down">Down</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.up">Up</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.left">Left</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.right">Right</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.apart-x">Out to the sides</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.apart-y">Out to the ends</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.together-x">In from the sides</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.together-y">In from the ends</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.centre">To the centre</string>
  <!-- The way in which tiles fall. -->
  <string name="mode.gravity.cycle">Clockwise</string>
  <string name="mode.link.">Small</string>
  <string name="mode.link.stages.on" first="true">Classic</string>
  <string name="mode.link.stages.on.size.5x7">Easy Classic</string>
  <string name="mode.link.size.7x10.kinds.16">One Board</string>
  <string name="mode.link.size.4x6.kinds.6">One Small Board</string>
  <string name="mode.match3.">Zen</string>
  <string name="mode.match3.size.6x6.kinds.5">Easy Zen</string>
  <string name="mode.match3.stages.on" first="true">Classic</string>
  <string name="mode.match3.stages.on.size.6x6.kinds.5">Easy Classic</string>
  <string name="mode.2048." first="true">Classic</string>
  <string name="mode.blocks.">Classic, no combos</string>
  <string name="mode.blocks.combo.on.set.full">Tricky Pieces</string>
  <string name="mode.blocks.size.6x6.combo.on">Small and Tricky</string>
  <string name="mode.blocks.trays.friendly.combo.on" first="true">Classic</string>
  <string name="mode.blocks.size.6x6.trays.friendly.combo.on">Easy Classic</string>
  <!-- A mode against the clock. -->
  <string name="mode.rush.on">Rush</string>
  <string name="mode.stages.on">Stages</string>
  <string name="mode.squares.on">Bees</string>
  <string name="mode.combo.on">Combos</string>
  <string name="mode.set.full">All pieces</string>
  <!-- {0} is the number of moves. -->
  <string name="mode.sprint">Sprint of {0}</string>
  <!-- The name of the endless Medley, which goes on for as long as the player can. -->
  <string name="mode.run" first="true">All the way</string>
  <!-- A level that a player made. -->
  <string name="mode.made" first="true">Homemade level</string>
  <!-- {0} is a difficulty, such as Easy. -->
  <string name="mode.surprise">Surprise: {0}</string>
  <!-- The name of a mode in which tiles fall. -->
  <string name="preset.link.size.6x8.kinds.12.gravity.down">Tumble</string>
  <string name="preset.link.size.6x8.kinds.12.gravity.down.detail">Tiles fall after each pair</string>
  <string name="preset.link.size.7x10.kinds.16">One Board</string>
  <string name="preset.link.size.7x10.kinds.16.detail">A full screen of animals</string>
  <string name="preset.link.size.4x6.kinds.6">One Small Board</string>
  <string name="preset.link.size.4x6.kinds.6.detail">Fewer, bigger tiles</string>
  <string name="preset.link.stages.on">Classic</string>
  <string name="preset.link.stages.on.detail">Stage after stage, with no clock</string>
  <string name="preset.link.stages.on.size.5x7">Easy Classic</string>
  <string name="preset.link.stages.on.size.5x7.detail">Fewer, bigger tiles</string>
  <string name="preset.link.rush.on">Rush</string>
  <string name="preset.link.rush.on.detail">Ten boards against the clock</string>
  <string name="preset.2048.size.5x5">Roomy</string>
  <string name="preset.2048.size.5x5.detail">More room, on 5 × 5</string>
  <string name="preset.match3.">Zen</string>
  <string name="preset.match3..detail">Play as long as you like</string>
  <string name="preset.match3.moves.30">Score Attack</string>
  <string name="preset.match3.moves.30.detail">Your best score in 30 moves</string>
  <string name="preset.match3.squares.on">Beehive</string>
  <string name="preset.match3.squares.on.detail">Squares make bees</string>
  <string name="preset.match3.size.6x6.kinds.5">Easy Zen</string>
  <string name="preset.match3.size.6x6.kinds.5.detail">Fewer, bigger tiles</string>
  <string name="preset.match3.stages.on">Classic</string>
  <string name="preset.match3.stages.on.detail">Fill the bar, stage after stage</string>
  <string name="preset.match3.stages.on.size.6x6.kinds.5">Easy Classic</string>
  <string name="preset.match3.stages.on.size.6x6.kinds.5.detail">Fewer, bigger tiles</string>
  <string name="preset.2048.">Classic</string>
  <string name="preset.2048..detail">Merge your way to 2048</string>
  <string name="preset.2048.sprint.60">Sprint</string>
  <string name="preset.2048.sprint.60.detail">Best score in 60 moves</string>
  <string name="preset.blocks.">Classic</string>
  <string name="preset.blocks.boxes.on">Nine Boxes</string>
  <string name="preset.blocks.boxes.on.combo.on.set.full">Nine Boxes</string>
  <string name="preset.blocks.boxes.on.combo.on.set.full.detail">Full 3 × 3 boxes clear too</string>
  <string name="preset.blocks.rotate.on">Twirl</string>
  <string name="preset.blocks.rotate.on.combo.on.set.full">Twirl</string>
  <string name="preset.blocks.rotate.on.combo.on.set.full.detail">Pieces can be turned</string>
  <string name="preset.blocks.combo.on.set.full">Tricky Pieces</string>
  <string name="preset.blocks.combo.on.set.full.detail">Awkward shapes from the start</string>
  <string name="preset.blocks.size.6x6.combo.on">Small and Tricky</string>
  <string name="preset.blocks.size.6x6.combo.on.detail">Fewer, bigger tiles</string>
  <string name="preset.blocks.trays.friendly.combo.on">Classic</string>
  <string name="preset.blocks.trays.friendly.combo.on.detail">Starts gently, then grows harder</string>
  <string name="preset.blocks.size.6x6.trays.friendly.combo.on">Easy Classic</string>
  <string name="preset.blocks.size.6x6.trays.friendly.combo.on.detail">Fewer, bigger tiles</string>
  <string name="modes.custom">Custom</string>
  <string name="modes.make-custom">Custom game</string>
  <string name="modes.play-custom">Play this</string>
  <string name="modes.invalid.link">Tiles come in pairs: pick an even number of cells, with room for every kind.</string>
  <string name="modes.invalid.blocks">With boxes, each side must be 6, 9 or 12.</string>
  <string name="modes.old-best">Best without combos: {0}</string>
  <string name="choice.columns">Columns</string>
  <string name="choice.rows">Rows</string>
  <!-- The length of one side of the board, which may be shown turned. -->
  <string name="choice.link.columns">One side</string>
  <!-- The length of one side of the board, which may be shown turned. -->
  <string name="choice.link.rows">Other side</string>
  <string name="choice.kinds">Kinds</string>
  <string name="choice.gravity">Gravity</string>
  <string name="choice.rotate">Rotation</string>
  <string name="choice.boxes">Boxes</string>
  <!-- A tray is the three pieces on offer in Blocks. -->
  <string name="choice.trays">Trays</string>
  <string name="choice.squares">Bees</string>
  <!-- How long a game lasts. -->
  <string name="choice.length">Length</string>
  <string name="choice.combo">Combos</string>
  <string name="choice.set">Pieces</string>
  <string name="choice.set.fixed">Friendly trays bring their own pieces</string>
  <string name="value.none">None</string>
  <string name="value.down">Down</string>
  <string name="value.up">Up</string>
  <string name="value.left">Left</string>
  <string name="value.right">Right</string>
  <string name="value.apart-x">To the sides</string>
  <string name="value.apart-y">To the ends</string>
  <string name="value.together-x">From the sides</string>
  <string name="value.together-y">From the ends</string>
  <string name="value.centre">To the centre</string>
  <string name="value.cycle">Clockwise</string>
  <!-- How the pieces of Blocks are chosen. -->
  <string name="value.fair">Fair</string>
  <!-- How the pieces of Blocks are chosen. -->
  <string name="value.random">Random</string>
  <string name="value.endless">Endless</string>
  <string name="value.stages">Stages</string>
  <string name="value.thirty-moves">30 moves</string>
  <!-- How the pieces of Blocks are chosen. -->
  <string name="value.friendly">Friendly</string>
  <!-- {0} is a level's name. -->
  <string name="map.play">Play: {0}</string>
  <string name="map.earlier">Previous world</string>
  <string name="map.later">Next world</string>
  <string name="map.something-new">Something new here</string>
  <string name="map.overview">All worlds</string>
  <!-- {0} stars are won, of all those in {1}. -->
  <string name="map.village">Village, {0} of {1:stars}</string>
  <!-- {0} stars are won, of all those in {1}. -->
  <string name="map.stars-of">{0} of {1:stars}</string>
  <!-- {0} is a game's name. The switch keeps its levels on the map. -->
  <string name="map.chip">Include {0}</string>
  <string name="map.keep-one">Keep at least one game on the path</string>
  <!-- Said of a level. -->
  <string name="map.hard">hard</string>
  <string name="map.all-open">Stuck? You can skip to any level.</string>
  <!-- {0} is a world's name, such as The Shore. -->
  <string name="map.onward">On to {0}</string>
  <plurals name="levels.stars" first="true">
    <item quantity="one">1 star</item>
    <item quantity="other">{0} stars</item>
  </plurals>
  <string name="play.dealing" first="true">Setting up your board…</string>
  <string name="play.no-deal">Couldn’t set up a board. Please try again.</string>
  <!-- {0} is a friend's score. -->
  <string name="play.rival" first="true">To beat: {0}</string>
  <string name="play.paused">Paused</string>
  <string name="play.later-try">Have another go! Your first result is the one that counts</string>
  <!-- {0} is the day's twist, such as Ice. -->
  <string name="play.daily.link">{0}! Link the same kind in a row for a medal</string>
  <!-- {0} is the day's twist, such as Ice. -->
  <string name="play.daily.match3">{0}! Big matches win medals</string>
  <!-- {0} is the day's twist, such as Ice. -->
  <string name="play.daily.2048">{0}! Merge the big tiles for a medal</string>
  <!-- {0} is the day's twist, such as Ice. -->
  <string name="play.daily.blocks">{0}! Long combos win medals</string>
  <!-- {0} is the friend's score. -->
  <string name="play.rival-level" first="true">Tied with your friend’s {0}</string>
  <!-- {0} points fewer than the friend's score {1}. -->
  <string name="play.rival-short" first="true">{0} short of your friend’s {1}</string>
  <!-- Joins a title and a remark. -->
  <string name="play.title-and" first="true">{0} · {1}</string>
  <string name="play.news" first="true">New on this board</string>
  <string name="play.stuck">No pair can link. Undo, or shuffle!</string>
  <string name="play.explain-meters" first="true">What do these numbers mean?</string>
  <string name="play.explain-prizes" first="true">What does this bar mean?</string>
  <string name="play.undo-coach">Want your own game back?</string>
  <string name="play.stuck-in-run">No pair can link. Spend a shuffle to go on!</string>
  <!-- OK is the middle key of a television’s remote. -->
  <string name="play.remote">Press OK to get to the buttons</string>
  <string name="tag.coach" first="true">Coach’s moves · not counted</string>
  <string name="tag.shared" first="true">A shared game · not counted</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.score" first="true">Score</string>
  <!-- Explains the meter. -->
  <string name="meter.score.rule">Your points so far</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.best" first="true">Best</string>
  <!-- Explains the meter. -->
  <string name="meter.best.rule">Your highest score in this mode</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.moves" first="true">Moves</string>
  <!-- Explains the meter. -->
  <string name="meter.moves.rule">The moves you have left. The game ends when they run out</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.time" first="true">Time</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.left-pairs" first="true">Pairs left</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.left-score" first="true">Points to go</string>
  <string name="coming.heading">Still to come</string>
  <plurals name="coming.trays">
    <item quantity="one">1 more tray to come</item>
    <item quantity="other">{0} more trays to come</item>
  </plurals>
  <string name="coming.list">Still to come: {0}</string>
  <!-- {0} is a tile's number, and {1} a cell such as c1. -->
  <string name="coming.tile">{0} at {1}</string>
  <string name="coming.lost">Cell taken!</string>
  <plurals name="star.spare">
    <item quantity="one">1 move to spare</item>
    <item quantity="other">{0} moves to spare</item>
  </plurals>
  <plurals name="star.chain">
    <item quantity="one">{0} pairs of one kind in a row</item>
    <item quantity="other">{0} pairs of one kind in a row</item>
  </plurals>
  <string name="star.no-shuffle">Win without a shuffle</string>
  <string name="star.first">One star</string>
  <string name="star.win">Win the level</string>
  <string name="star.another">One more star</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.chain" first="true">Chain</string>
  <!-- For screen readers. The chain has {0} of {1} steps. -->
  <string name="meter.chain.spoken">Chain: {0} of {1}</string>
  <!-- Explains the meter. -->
  <string name="meter.chain.rule">Link the same kind again and again to multiply your points</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.combo" first="true">Combo</string>
  <!-- For screen readers. {2} is a multiplier such as ×3. -->
  <string name="meter.combo.spoken">Combo {2}. Pieces left to clear a line with: {0} of {1}</string>
  <!-- Explains the meter. -->
  <string name="meter.combo.rule">Each clear is worth more than the last. Clear a line before the three lights go out</string>
  <!-- A label over a number. Keep it very short. -->
  <plurals name="meter.time-left" first="true">
    <item quantity="one">At most 1 second left</item>
    <item quantity="other">At most {0} seconds left</item>
  </plurals>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.left-boards" first="true">Boards left</string>
  <!-- Verb, over the number to make in 2048. -->
  <string name="meter.left-tile" first="true">Make</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.left-place" first="true">To the flag</string>
  <!-- Stands over "1 tile". -->
  <string name="meter.left-single" first="true">Merge down to</string>
  <!-- Explains the meter. -->
  <string name="meter.quick-chain.rule">Link the next pair before the bar runs out to multiply your points</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.one-tile" first="true">1 tile</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.stage" first="true">Stage</string>
  <!-- Explains the meter. -->
  <string name="meter.stage.rule">Each stage is harder than the last, and scores more</string>
  <!-- A label over a number. Keep it very short. -->
  <string name="meter.shuffles" first="true">Shuffles</string>
  <!-- Explains the meter. -->
  <string name="meter.shuffles.rule">A dead end uses one, and with none left it ends the run. Every third stage earns one</string>
  <!-- Over the number of spare moves in a Medley. Very short. -->
  <string name="meter.purse" first="true">Spare</string>
  <!-- Explains the meter. -->
  <string name="meter.purse.rule">Your spare moves. They pay for extra moves, undos and hints. The Medley ends when you can’t pay for a move</string>
  <!-- {0} lists the goals. -->
  <string name="goal.line">Goal: {0}</string>
  <!-- What stands between two goals in a list, with its space. -->
  <string name="goal.and" first="true">", "</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.pairs">link every pair</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.score">
    <item quantity="one">1 point</item>
    <item quantity="other">{0} points</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.jelly">clear the jelly</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.crates">break the crates</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.cargo">bring the honey down</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.gems">
    <item quantity="one">1 diamond</item>
    <item quantity="other">{0} diamonds</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.strawberry">
    <item quantity="one">1 strawberry</item>
    <item quantity="other">{0} strawberries</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.banana">
    <item quantity="one">1 banana</item>
    <item quantity="other">{0} bananas</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.blueberry">
    <item quantity="one">1 blueberry</item>
    <item quantity="other">{0} blueberries</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.pear">
    <item quantity="one">1 pear</item>
    <item quantity="other">{0} pears</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.grape">
    <item quantity="one">1 grape</item>
    <item quantity="other">{0} grapes</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.orange">
    <item quantity="one">1 orange</item>
    <item quantity="other">{0} oranges</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.coconut">
    <item quantity="one">1 coconut</item>
    <item quantity="other">{0} coconuts</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-1">
    <item quantity="one">1 ruby</item>
    <item quantity="other">{0} rubies</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-2">
    <item quantity="one">1 topaz</item>
    <item quantity="other">{0} topazes</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-3">
    <item quantity="one">1 sapphire</item>
    <item quantity="other">{0} sapphires</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-4">
    <item quantity="one">1 emerald</item>
    <item quantity="other">{0} emeralds</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-5">
    <item quantity="one">1 amethyst</item>
    <item quantity="other">{0} amethysts</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-6">
    <item quantity="one">1 piece of amber</item>
    <item quantity="other">{0} pieces of amber</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.jewels-7">
    <item quantity="one">1 smoky quartz</item>
    <item quantity="other">{0} smoky quartzes</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-1">
    <item quantity="one">1 candy heart</item>
    <item quantity="other">{0} candy hearts</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-2">
    <item quantity="one">1 star candy</item>
    <item quantity="other">{0} star candies</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-3">
    <item quantity="one">1 wrapped candy</item>
    <item quantity="other">{0} wrapped candies</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-4">
    <item quantity="one">1 gummy bear</item>
    <item quantity="other">{0} gummy bears</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-5">
    <item quantity="one">1 lollipop</item>
    <item quantity="other">{0} lollipops</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-6">
    <item quantity="one">1 orange slice</item>
    <item quantity="other">{0} orange slices</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.sweets-7">
    <item quantity="one">1 chocolate square</item>
    <item quantity="other">{0} chocolate squares</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.rescue">link the ones in cages</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.boards">
    <item quantity="one">clear 1 board</item>
    <item quantity="other">clear {0} boards</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.ivy">cut all the ivy</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.fruit-crates">break the fruit crates</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.chicks">
    <item quantity="one">1 chick</item>
    <item quantity="other">{0} chicks</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.treasure">dig out the treasure</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.jam">spread jam everywhere</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="goal.tile">make {0}</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="goal.place">bring {0} to the flag</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.single">merge down to one tile</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <string name="goal.ice">thaw all the ice</string>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.ruby">
    <item quantity="one">1 ruby</item>
    <item quantity="other">{0} rubies</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.emerald">
    <item quantity="one">1 emerald</item>
    <item quantity="other">{0} emeralds</item>
  </plurals>
  <!-- Begins with a small letter, and follows "Goal:". Up to three are listed in a row. -->
  <plurals name="goal.topaz">
    <item quantity="one">1 topaz</item>
    <item quantity="other">{0} topazes</item>
  </plurals>
  <string name="praise.1">Nice!</string>
  <string name="praise.2">Great!</string>
  <string name="praise.3">Superb!</string>
  <string name="praise.4">Amazing!</string>
  <!-- A chain is several pairs of one kind in a row. -->
  <string name="link.run.2">Chain ×2</string>
  <!-- A chain is several pairs of one kind in a row. -->
  <string name="link.run.3">Chain ×3</string>
  <!-- A chain is several pairs of one kind in a row. -->
  <string name="link.run.4">Chain ×4</string>
  <!-- A chain is several pairs of one kind in a row. -->
  <string name="link.run.5">Chain ×5</string>
  <string name="blocks.streak">Streak ×{0}</string>
  <string name="blocks.all-clear">All clear!</string>
  <string name="blocks.all-clear-combo">All clear! ×{0}</string>
  <string name="link.zoom-in">Zoom in</string>
  <string name="link.zoom-out">Zoom out</string>
  <string name="link.board-number">Board {0}</string>
  <!-- Shown as the unused moves are turned into points. -->
  <string name="match3.closing">Spare moves!</string>
  <string name="match3.reshuffle">Free shuffle</string>
  <string name="slide.left">Slide left</string>
  <string name="slide.right">Slide right</string>
  <string name="slide.up">Slide up</string>
  <string name="slide.down">Slide down</string>
  <string name="result.won">You did it!</string>
  <string name="result.show-board">See the board</string>
  <string name="result.show">Result</string>
  <string name="result.star-score">{0:points}</string>
  <string name="result.short-of-best">{0} short of your best</string>
  <string name="result.finished">Finished!</string>
  <string name="result.lost">No room left</string>
  <string name="result.out-of-moves">Out of moves</string>
  <string name="result.stuck">No move left</string>
  <string name="result.not-yours">Finished</string>
  <string name="result.not-counted">Some moves weren’t yours, so it doesn’t count</string>
  <string name="result.new-best">A new best!</string>
  <!-- {0} is a friend's score. -->
  <string name="result.beat">You beat {0}!</string>
  <string name="result.out-of-time">Time’s up</string>
  <string name="result.gold">Gold!</string>
  <string name="result.silver">Silver!</string>
  <string name="result.bronze">Bronze!</string>
  <!-- {1} is a medal, and {0} the points that were missing. -->
  <plurals name="result.medal-short">
    <item quantity="one">{1} was {0} away</item>
    <item quantity="other">{1} was {0} away</item>
  </plurals>
  <string name="result.days-result">This is your result for the day</string>
  <string name="result.days-result-helped">Your result for the day, with help</string>
  <string name="result.later-try">Your first result is the one that counts</string>
  <string name="result.won-race">You win the race!</string>
  <string name="result.all-four">That’s all four!</string>
  <string name="result.helped">You had help on this board</string>
  <string name="result.again">You’ve played this board before</string>
  <string name="result.days-result-again">Your result for the day, after a restart</string>
  <string name="result.lost-race">Not this time</string>
  <string name="result.more-than-before">{0} more than before</string>
  <string name="result.first-score">A score to beat!</string>
  <!-- Place {0} in the top ten, with the score {1} and the date {2}. -->
  <string name="result.rank">Number {0}: {1}, {2}</string>
  <string name="result.rank.2">Your second best!</string>
  <string name="result.rank.3">Your third best!</string>
  <string name="result.rank.4">Your fourth best!</string>
  <string name="result.rank.5">Your fifth best!</string>
  <!-- {0} is a condition, such as "3 moves to spare". -->
  <string name="result.another-star">For another star: {0}</string>
  <!-- {0} is how much of a goal is left. -->
  <plurals name="result.to-go">
    <item quantity="one">{0} to go</item>
    <item quantity="other">{0} to go</item>
  </plurals>
  <string name="result.about-review">New: Review shows where you could have done better</string>
  <string name="result.about-race">New: Race sends this board for a friend to beat</string>
  <!-- {0} is a rank, such as Expert. -->
  <string name="result.rank-of-run">This run’s rank: {0}</string>
  <string name="result.stage">You reached stage {0}</string>
  <string name="result.listed-apart">With help, so it is listed apart</string>
  <string name="result.new-best-alone">Your best unaided!</string>
  <string name="result.short-of-best-alone">{0} short of your best unaided</string>
  <plurals name="result.short-of-stage">
    <item quantity="one">You were {0} short of stage {1}</item>
    <item quantity="other">You were {0} short of stage {1}</item>
  </plurals>
  <string name="lesson.link.1" first="true">Tap two that match</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="lesson.link.1.keys">Pick two that match</string>
  <string name="lesson.link.2">The path can turn, if no tile is in its way</string>
  <string name="lesson.link.3">Up to two turns, even round the outside</string>
  <string name="lesson.match3.1" first="true">Swap to line up three</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="lesson.match3.1.keys">Pick two neighbours to line up three</string>
  <string name="lesson.match3.2">Drag a fruit, or tap it and then its neighbour</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="lesson.match3.2.keys">Pick a fruit, then its neighbour</string>
  <string name="lesson.match3.3">Four or more make a special</string>
  <string name="lesson.2048.1" first="true">Swipe to slide every tile</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="lesson.2048.1.keys">Press an arrow to slide every tile</string>
  <string name="lesson.2048.2">Two of the same merge</string>
  <string name="lesson.2048.3">Keep merging for bigger tiles</string>
  <string name="lesson.blocks.1" first="true">Drag a piece onto the board</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="lesson.blocks.1.keys">Pick a piece, then its place</string>
  <string name="lesson.blocks.2">Fill a row or column to clear it</string>
  <string name="lesson.blocks.3">Place all three to get three more</string>
  <string name="new.stone">Stones block paths and never move</string>
  <string name="new.chain">Link the same kind again and again for a chain</string>
  <string name="new.gravity">After each pair, tiles follow the arrow</string>
  <string name="new.gravity-apart">After each pair, tiles slide away from the middle</string>
  <string name="new.gravity-together">After each pair, tiles slide towards the middle</string>
  <string name="new.gravity-cycle">After each pair, tiles fall a new way, turning clockwise</string>
  <string name="new.jelly">Match on jelly to clear it. A darker middle takes two</string>
  <string name="new.crate">Match beside it, or blast it. A sturdy one takes more hits</string>
  <string name="new.lock">Match a locked fruit to free it</string>
  <string name="new.cargo">Bring the honey to the bottom</string>
  <string name="new.stripe">Match a striped fruit to clear its line</string>
  <string name="new.bomb">Match a bomb to clear all around it</string>
  <string name="new.rainbow">Swap a rainbow with a fruit to clear all of that kind</string>
  <string name="new.gems">Fill a gem’s row or column to free it</string>
  <string name="new.rotate">Tap a piece again to turn it</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="new.rotate.keys">Pick a piece again to turn it</string>
  <string name="new.boxes">Full 3 × 3 boxes clear too</string>
  <string name="new.rush">Each pair adds time. Be quick for a chain!</string>
  <string name="new.rescue">Link the ones in cages before your moves run out</string>
  <string name="new.gate">Link two keys to open their gates</string>
  <string name="new.link-ice">Link a tile next to the ice to thaw it</string>
  <string name="new.link-stages">Each stage is worth more: points count times its number</string>
  <string name="new.link-shuffles">A dead end costs a shuffle. With none left, it ends your run</string>
  <string name="new.square">Four in a square make a bee</string>
  <string name="new.bee">Match a bee, and it flies where it helps most</string>
  <string name="new.ivy">Match beside ivy, or it grows</string>
  <string name="new.fruit-crate">Match the fruit on its label right next to it</string>
  <string name="new.nest">Each match beside a nest hatches a chick</string>
  <string name="new.burrow">Fruit falls into a burrow, and out of the one with the same sign</string>
  <string name="new.stream">After each move, the stream carries things along</string>
  <string name="new.treasure">Match on the sand to dig out the chest</string>
  <string name="new.jam">Match a fruit that lies on jam to spread it</string>
  <string name="new.place">Make the number, and stop it on the flag</string>
  <string name="new.2048-stone">Tiles stop at a stone</string>
  <string name="new.single">Merge until just one tile is left</string>
  <string name="new.spawns">Dashed and small tiles are still to come, one a move. The round number is the order. One whose spot is taken is lost</string>
  <string name="new.2048-ice">Ice stays put until you slide the same number into it</string>
  <string name="new.sprint">Score all you can before the moves run out</string>
  <string name="new.blocks-ice">Clear an icy block twice to get rid of it</string>
  <string name="new.gem-pieces">Pieces bring gems. Clear their lines to collect them</string>
  <string name="new.combo">Clear a line every three pieces to build a combo</string>
  <string name="new.upcoming">Tap + for the next pieces</string>
  <!-- In place of the string above, for a player with a remote, a gamepad or arrow keys. -->
  <string name="new.upcoming.keys">Pick + for the next pieces</string>
  <string name="new.bonus-gems">Clear a gem’s line for extra points</string>
  <string name="new.sand">Match on sand to sweep it away. Pebbly sand takes two</string>
  <string name="new.stars">The bar above shows how to earn more stars</string>
  <string name="new.rush-gravity">On some later boards, tiles follow the arrow after each pair</string>
  <string name="new.purse">Win board after board. Moves you save become spare moves for later.</string>
  <string name="rules.link.pair">Tap two tiles that match. They link if a clear path joins them in two turns or fewer.</string>
  <string name="rules.link.ring">A path can go round the outside. Every board can be won. If you get stuck, undo or shuffle.</string>
  <string name="rules.link.stages">Classic is a run of stages with no clock. Each can be cleared without a shuffle, and multiplies your points by its number. You start with three shuffles, and earn one for every third stage. A dead end with none left ends the run.</string>
  <string name="rules.link.gravity">Stones block paths. With gravity, tiles follow the sign’s arrows after each pair, and stones hold them up.</string>
  <string name="rules.link.score">Longer paths score more. Link the same kind again and again for a chain, worth up to five times the points.</string>
  <string name="rules.link.ice">A frozen tile blocks paths and stays put. Link a tile next to it to thaw it.</string>
  <string name="rules.link.gates">Gates block paths until you link the two keys of their colour.</string>
  <string name="rules.link.rescue">In a rescue, link every tile in a cage before your moves run out. Dig only where it helps.</string>
  <string name="rules.link.rush">Race the clock through ten boards, each harder than the last. Every pair adds time. Link again within three seconds for a chain.</string>
  <string name="rules.match3.swap">Swap two neighbours to line up three or more. New fruit falls in, and scores even more if it matches too.</string>
  <string name="rules.match3.specials">Four make a stripe, which clears a line. An L or T makes a bomb. Five make a rainbow, which clears a whole kind.</string>
  <string name="rules.match3.pairings">Swap two specials with each other for a bigger blast.</string>
  <string name="rules.match3.stages">In Classic you start with 20 moves. Fill the bar with points for 8 more moves and a longer bar. Stage 2 doubles your points, stage 3 triples them, and so on. Spare moves and points carry over, and the game ends when the moves do.</string>
  <string name="rules.match3.obstacles">Match on jelly, next to crates, or with a locked fruit to clear them. Bring honey to the bottom. Every level can be won.</string>
  <string name="rules.match3.bees">Where there are bees, a square of four makes one. It flies to the cell that your goals need most. Swap it with a stripe or a bomb, and it carries that along.</string>
  <string name="rules.match3.blockers">Ivy grows on any move where you don’t cut it. To break a fruit crate, match its fruit next to it, or blast it. Match next to a nest to hatch a chick.</string>
  <string name="rules.match3.devices">What falls into a burrow comes out of its other end. A stream carries everything on it one cell along after each move.</string>
  <string name="rules.match3.floors">Clear all the sand off a chest to dig it out. To spread jam, match a fruit that lies on it, or set off a special there.</string>
  <string name="rules.2048.slide">Swipe, or press an arrow key. Every tile slides as far as it can, then a 2 or a 4 appears.</string>
  <string name="rules.2048.merge">When two of the same meet, they merge and score their sum. A tile merges only once in a move.</string>
  <string name="rules.2048.goal">Reach 2048, then keep going for as long as you can. Tip: keep your largest tile in a corner.</string>
  <string name="rules.2048.puzzles">Each level is a puzzle: make a number, bring it to the flag, or merge down to one tile. You can see every tile that will come.</string>
  <string name="rules.2048.obstacles">Tiles stop at stones. A frozen tile stays put until you slide the same number into it.</string>
  <string name="rules.2048.sprint">Sprint starts from a crowded board. Score all you can in a set number of moves.</string>
  <string name="rules.blocks.place">Drag a piece onto the board, or tap it and then a cell. When all three are placed, three more come.</string>
  <string name="rules.blocks.clear">Fill a row or column to clear it. Clear several at once, or move after move, to score more.</string>
  <string name="rules.blocks.fair">The game ends when no piece fits. Unless you chose random trays, there is always a way to place all three.</string>
  <string name="rules.blocks.mix">Classic starts with easy pieces. They grow harder as your score climbs, and only your score decides that. The most awkward shapes stay rare.</string>
  <string name="rules.blocks.sweep">Classic looks at your board only to help. All three pieces can always fit, and when a tray could empty the board, it often comes. Look out for it!</string>
  <string name="rules.blocks.gems">In a level, clear each gem’s line before the pieces run out.</string>
  <string name="rules.blocks.combo">Clear a line at least every three pieces to build a combo: each clear is worth more than the last. Empty the board for 500 more.</string>
  <string name="rules.blocks.ice">Clear an icy block twice to get rid of it. Some pieces bring gems: place them, then clear their lines.</string>
  <string name="rules.this-board">On this board</string>
  <string name="rules.all">All the rules</string>
  <string name="hint.thinking">Thinking…</string>
  <string name="hint.over">This game is over. Undo, review it, or start a new one</string>
  <string name="hint.show-move">Show move</string>
  <string name="hint.back-to-win">Back to move {0}. You can win from here</string>
  <string name="hint.back-to-tray">Back to move {0}. The pieces can all fit from here</string>
  <string name="hint.back-to-fall">Back to move {0}, where your chances dropped most. It may have been bad luck</string>
  <string name="hint.no-way-back">I looked back, but found no way to win</string>
  <!-- {0} is a sentence, and {1} a cell such as b4. -->
  <string name="hint.near">{0}. Look near {1}</string>
  <string name="hint.why">Why?</string>
  <string name="warning.board">From here, you’ll need a shuffle to finish</string>
  <string name="warning.tray">These pieces won’t all fit now</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.only-move">It’s the only move you have</string>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.makes">This makes {0}</string>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.to-corner">This gets your {0} into a corner</string>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.keeps-corner">This keeps your biggest tile in its corner</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.cannot-jam">After this, the next tile can’t leave you stuck</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.frees-cells">
    <item quantity="one">This merges a pair, to make room</item>
    <item quantity="other">This merges {0} pairs, to make room</item>
  </plurals>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.lines-up">This leaves two {0}s side by side</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.keeps-order">This way keeps your tiles in better order</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.clears-board">This clears the board</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.opens-pairs">
    <item quantity="one">This leaves you a pair to link</item>
    <item quantity="other">This leaves you {0} pairs to link</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.last-of-kind">These are the last two of their kind</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.shuffle">No pair can link. Shuffle, or undo</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.dead-board">Every way from here is a dead end</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.pairs-specials">This sets off two specials together</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.fills-bar">This fills the bar, for more moves</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.makes-rainbow">This makes a rainbow</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.makes-bomb">This makes a bomb</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.makes-stripe">This makes a striped fruit</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.clears-jelly">
    <item quantity="one">This clears a layer of jelly</item>
    <item quantity="other">This clears {0} layers of jelly</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.hits-crates">
    <item quantity="one">This hits a crate</item>
    <item quantity="other">This knocks {0} planks off the crates</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.delivers">This brings honey to the bottom</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.under-cargo">This makes way for the honey</string>
  <!-- The coach on a move, with no full stop. {0} is a count, and {2} the fruit's name in the singular. -->
  <plurals name="why.collects">
    <item quantity="one">This collects {0} for your {2} goal</item>
    <item quantity="other">This collects {0} for your {2} goal</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.fires">
    <item quantity="one">This sets off a special</item>
    <item quantity="other">This sets off a special and clears {0} cells</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.unlocks">
    <item quantity="one">This opens a lock</item>
    <item quantity="other">This opens {0} locks</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.clears-fruit">
    <item quantity="one">This clears a cell</item>
    <item quantity="other">This clears {0} at once</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.fits-tray">This way all your pieces fit</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.dead-tray">There’s no way to fit all these pieces</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.frees-gems">
    <item quantity="one">This frees a gem</item>
    <item quantity="other">This frees {0} gems</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.clears-lines">
    <item quantity="one">This clears a line</item>
    <item quantity="other">This clears {0} lines</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.clears-lines.box">
    <item quantity="one">This clears a box</item>
    <item quantity="other">This clears {0} boxes</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.clears-lines.both">
    <item quantity="one">This clears {0} lines and boxes at once</item>
    <item quantity="other">This clears {0} lines and boxes at once</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.room-for-square">This leaves room in case a big square comes</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.makes-bee">This makes a bee</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.cuts-ivy">
    <item quantity="one">This cuts back the ivy</item>
    <item quantity="other">This cuts {0} clumps of ivy</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.hatches">
    <item quantity="one">This hatches a chick</item>
    <item quantity="other">This hatches {0} chicks</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.digs">
    <item quantity="one">This digs some sand off the treasure</item>
    <item quantity="other">This digs {0} scoops of sand off the treasure</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.spreads-jam">
    <item quantity="one">This spreads jam to one more cell</item>
    <item quantity="other">This spreads jam to {0} more cells</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.rescues">This frees two from their cages</string>
  <!-- {0} is the number of pairs. -->
  <string name="why.chains">This can make a chain of {0}</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.opens-gates">This opens the gates</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.thaws">
    <item quantity="one">This thaws a tile</item>
    <item quantity="other">This thaws {0} tiles</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.thaws.merge">
    <item quantity="one">This breaks the ice on a tile</item>
    <item quantity="other">This breaks the ice on {0} tiles</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.cracks-ice">
    <item quantity="one">This cracks the ice on a block</item>
    <item quantity="other">This cracks the ice on {0} blocks</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.combo">This takes your combo to ×{0}</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.wins-in">
    <item quantity="one">This wins right away</item>
    <item quantity="other">This way you can win in {0} moves</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.dead-puzzle">There’s no way to win from here</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.wins">This wins right away</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.best-found">I looked ahead, and liked this move best</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.no-win-found">I can’t find a way to win from here</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.stays-winnable">You can still win after this</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.room-for-bars">This leaves room for a long bar, across or down</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.frees-hearts">After this, a tile in a cage can link</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.frees-keys">After this, two keys can link</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.clears-way">This way leaves less between the cages</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.falls-together">
    <item quantity="one">This brings a tile next to its match</item>
    <item quantity="other">This brings {0} tiles next to their match</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.frees-tiles">
    <item quantity="one">This frees one more tile</item>
    <item quantity="other">This frees {0} more tiles</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.finishes-kind">You can clear the rest of this kind right after</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.stirs">This shakes things up for new chances</string>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.never-forced">Whatever tile comes next, your {0} can stay in its corner</string>
  <!-- The coach on a move of 2048, with no full stop. {0} is a tile's number, not a count. -->
  <string name="why.fills-edge">A full edge then holds your {0} in its corner</string>
  <!-- {0} is the number of tiles in falling order. -->
  <plurals name="why.staircase">
    <item quantity="one">This leaves a staircase of {0}, from big to small</item>
    <item quantity="other">This leaves a staircase of {0}, from big to small</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.readies-pairs">
    <item quantity="one">This leaves a tile ready to merge</item>
    <item quantity="other">This leaves {0} tiles ready to merge</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.risks-less">This way you’re less likely to get stuck</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.traps-fewer">This way traps fewer small tiles</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.nears-flag">This way your tile ends up nearer the flag</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.keeps-outside">This way your bigger tiles stay nearer the edge</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.smooths">This way, neighbours are closer in size</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.empties-board">This empties the whole board</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.sets-up-lines">
    <item quantity="one">After this, your next piece can clear a line</item>
    <item quantity="other">After this, your next piece can clear {0} lines</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.sets-up-lines.box">
    <item quantity="one">After this, your next piece can clear a box</item>
    <item quantity="other">After this, your next piece can clear {0} boxes</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.sets-up-lines.both">
    <item quantity="one">After this, your next piece can clear {0} lines and boxes</item>
    <item quantity="other">After this, your next piece can clear {0} lines and boxes</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.large-first">This gets your biggest piece in first</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.snug">
    <item quantity="one">Here it has something to lean on</item>
    <item quantity="other">Here it tucks in, touching on {0} sides</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.room-for-shapes">
    <item quantity="one">This leaves room for one shape</item>
    <item quantity="other">This leaves room for {0} different shapes</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.fills-line">
    <item quantity="one">This starts a line</item>
    <item quantity="other">This builds a line up to {0} blocks</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.nears-gems">This way leaves fewer gaps in the gems’ lines</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.fewer-holes">This way leaves fewer tiny holes</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <plurals name="why.breaks-fruit-crates">
    <item quantity="one">This breaks a fruit crate</item>
    <item quantity="other">This breaks {0} fruit crates</item>
  </plurals>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.wins-outright">This wins right away</string>
  <!-- The coach's reason for a move, with no full stop. "This" is the move. -->
  <string name="why.cascades">The fruit that falls will match again</string>
  <!-- {0} is a percentage with its sign. -->
  <string name="review.progress">Reviewing… {0}</string>
  <string name="review.move">Move {0}</string>
  <string name="review.played">You played</string>
  <string name="review.looking">I’m looking over your moves, last ones first</string>
  <!-- Under a percentage. -->
  <string name="review.accuracy">accuracy</string>
  <string name="review.mistake">Move {0} was a mistake</string>
  <string name="review.blunder">Move {0} was a big mistake</string>
  <string name="review.dead-end">Move {0} led to a dead end</string>
  <string name="review.lost-it">Move {0} lost the game</string>
  <string name="review.fatal">Move {0} ended the game</string>
  <!-- {0} is a whole sentence. -->
  <string name="review.better-because">Here’s a better move. {0}</string>
  <string name="review.well-played">I found no mistakes. Well played!</string>
  <string name="review.slips">No big mistakes, but little ones added up. Move {0}, shown here, cost you most</string>
  <string name="review.luck">I found no mistakes. You were just unlucky</string>
  <string name="review.out-of-time">You ran out of time. I only look at your moves, not your speed</string>
  <string name="review.never-winnable">I couldn’t find a way to win at any point in this game</string>
  <string name="review.nothing">You haven’t had a real choice to make yet</string>
  <string name="review.better">Better</string>
  <!-- {0} is a direction, such as left. -->
  <string name="review.played-way">You slid {0}</string>
  <!-- {0} is a direction, such as left. -->
  <string name="review.better-way">Better: {0}</string>
  <string name="review.won">Won</string>
  <string name="review.lost">Lost</string>
  <string name="review.show-why">Show me why</string>
  <string name="review.rewind">Back to the move</string>
  <string name="review.next">Next mistake</string>
  <string name="review.find-it">Practise this move</string>
  <string name="review.tray-stuck">They won’t all fit</string>
  <string name="review.tray-fits">They all fit</string>
  <string name="review.cannot-win">No way to win</string>
  <string name="review.can-win">You can still win</string>
  <string name="review.no-win-found">No win found</string>
  <string name="review.steady">I found no mistakes, though many moves could be a little better</string>
  <string name="review.as-it-went">Here’s how your game went, next to how I’d play it</string>
  <string name="review.one-way">Here’s how each move might play out. Luck could change it</string>
  <!-- {0} times out of {1} tries. -->
  <plurals name="review.wins">
    <item quantity="one">Wins once in {1} from here</item>
    <item quantity="other">Wins {0} times in {1} from here</item>
  </plurals>
  <!-- {0} times out of {1} tries. -->
  <plurals name="review.gets-there">
    <item quantity="one">Works out once in {1}</item>
    <item quantity="other">Works out {0} times in {1}</item>
  </plurals>
  <string name="review.forgiving">Almost any move would have done here, so I give no score</string>
  <string name="review.fall">No one move lost it. Your chances fell most at move {0}, shown here</string>
  <!-- {0} is the move's number, and {1} a whole sentence. -->
  <string name="review.best-move">Your strongest move was move {0}. {1}</string>
  <string name="review.yes">Yes</string>
  <string name="review.no">No</string>
  <string name="review.gets-stuck">Leads to a dead end</string>
  <string name="review.needs-no-shuffle">Needs no shuffle</string>
  <string name="review.safe">Safe for now, but weak</string>
  <string name="review.safe-and-stronger">Safe, and stronger</string>
  <string name="review.helped">I found no mistakes in this game, which had some help</string>
  <string name="replay.place">Move {0} of {1} · {2:points}</string>
  <string name="history.empty">Your games will show up here.</string>
  <!-- {0} is a game's name. -->
  <string name="history.watch">Watch this game of {0}</string>
  <!-- {0} is a game's name. -->
  <string name="history.delete">Delete this game of {0}</string>
  <!-- Marks a game in the list. -->
  <string name="history.copy">a copy</string>
  <!-- Marks a game in the list. -->
  <string name="history.friend">a friend’s</string>
  <string name="history.months">Go to a month</string>
  <string name="history.paused">This board stays hidden until you finish the game.</string>
  <!-- {0} is the friend's score. -->
  <string name="history.rival">Friend {0}</string>
  <!-- {0} is a game's name. -->
  <string name="delete.question">Delete this game of {0}?</string>
  <!-- {0} is the mode, and {1} the result. -->
  <string name="delete.detail">{0}: {1}. Only a backup or its link can bring it back. You keep your stars, medals and statistics.</string>
  <string name="status.playing">In progress</string>
  <string name="status.won">Won</string>
  <string name="status.ended">Ended</string>
  <string name="status.finished">Finished</string>
  <!-- Marks a result in a list. -->
  <string name="help.assisted">with help</string>
  <!-- Marks a result in a list. -->
  <string name="help.coach">coach</string>
  <!-- Marks a result in a list. -->
  <string name="help.shared">shared</string>
  <!-- Marks a result in a list. -->
  <string name="help.later">later try</string>
  <string name="stats.played">Played</string>
  <string name="stats.won">Won</string>
  <string name="stats.best-alone">Best unaided</string>
  <!-- Wins in a row now, and the most ever. -->
  <string name="stats.streak">Win streak / most</string>
  <string name="stats.recent">Recent scores: {0}</string>
  <string name="stats.empty">Play a game to see your numbers here.</string>
  <string name="stats.legend">Each bar is a recent score. Hollow bars had an undo or other help.</string>
  <string name="share.deal">This board: beat my score</string>
  <string name="share.game">The whole game</string>
  <!-- {0} is a game's name and mode, and {1} a score. -->
  <string name="share.deal-text">Beat my {1} in Quadrille’s {0}:</string>
  <!-- {0} is a game's name and mode. -->
  <string name="share.fresh-text">Try this board in Quadrille’s {0}:</string>
  <!-- {0} is a game's name and mode, and {1} a score. -->
  <string name="share.game-text">My game of Quadrille’s {0}, {1:points}:</string>
  <string name="share.failed">That couldn’t be shared. Please try again.</string>
  <!-- {0} is a game's name and mode, and {1} a score. -->
  <string name="share.race-text">Race me in Quadrille! {0}: I made {1}.</string>
  <!-- {0} is a game's name and mode, and {1} a score. -->
  <string name="share.rematch-text">Rematch in Quadrille! {0}: I made {1}.</string>
  <string name="share.paste-this">Copy this, and choose Paste a code:</string>
  <!-- {0} is a game's name, and {1} the level's name. -->
  <string name="share.level-text">I made a level of {0} in Quadrille: {1}</string>
  <string name="code.missing">There is no Quadrille code in that. Copy one first.</string>
  <string name="code.damaged">Part of that code is missing or mistyped.</string>
  <string name="code.newer">That code is mistyped, or from a newer Quadrille.</string>
  <string name="code.unplayable">There’s no game to play in that code.</string>
  <string name="code.unfair">That level claims a three-star win that doesn’t work, so it wasn’t opened.</string>
  <string name="toast.kept">Your last game is in History</string>
  <string name="toast.copied">Copied</string>
  <string name="toast.deleted">Game deleted</string>
  <string name="toast.award">Achievement: {0}</string>
  <string name="toast.unlocked">New tiles: {0}</string>
  <string name="toast.other-dealer">This board is from another version, so its shuffles and pieces may differ.</string>
  <string name="toast.put-away">That game is in History</string>
  <string name="toast.app">Have the Android app?</string>
  <string name="notice.refused">Games can’t be saved just now. Play on: saving resumes when it can.</string>
  <string name="notice.refused-because">Games cannot be saved just now ({0}). Play on: saving resumes when it can.</string>
  <string name="notice.full">Storage is full. You can play, but it isn’t saved.</string>
  <string name="notice.resumed">Saving works again.</string>
  <!-- {0} is a move's number, and {1} a game's name. -->
  <string name="notice.recovered">A saved game of {1} was damaged. We got it back up to move {0}, and kept the damaged file.</string>
  <string name="notice.unreadable">A saved game was too damaged to open. Import a backup in Settings to bring it back.</string>
  <string name="notice.profile">Your settings were damaged. We kept what we could, and set the damaged file aside.</string>
  <string name="notice.newer">Some saves are from a newer Quadrille, so we left them alone.</string>
  <string name="notice.forked">This game went on in another window too. Both are kept in History.</string>
  <string name="notice.deleted">That game was deleted in another window.</string>
  <string name="notice.loss">Some games are missing.</string>
  <plurals name="notice.copies">
    <item quantity="one">You played a game further somewhere else. It’s up to date here now.</item>
    <item quantity="other">You played {0} games further somewhere else. They’re up to date here now.</item>
  </plurals>
  <string name="export.done">Saved.</string>
  <!-- {0} is a file, and {1} a folder. -->
  <string name="export.done-to">Saved {0} in {1}</string>
  <string name="export.failed">The file couldn’t be saved. Check that there is room for it, and try again.</string>
  <string name="export.empty">There’s nothing to export yet.</string>
  <string name="export.incomplete">No backup was made, since some games would be missing.</string>
  <string name="export.too-large">The backup would be over 512 MiB, the limit. Delete some games first.</string>
  <plurals name="import.done">
    <item quantity="one">Imported 1 game.</item>
    <item quantity="other">Imported {0} games.</item>
  </plurals>
  <string name="import.damaged">Imported {0:games}, and left out {1:damaged-lines}.</string>
  <string name="import.drop">To open a backup or a level, drop its file on this window, or paste its text.</string>
  <string name="import.failed">That file couldn’t be read. Please try again.</string>
  <string name="import.full">Storage is full, so nothing was imported. Free some space, and try again.</string>
  <string name="import.not-stored">The backup can’t be imported while games can’t be saved.</string>
  <string name="import.refused">That isn’t a backup or a level that this Quadrille can read.</string>
  <string name="import.too-large">That file is over 512 MiB, the limit for a backup.</string>
  <string name="import.mended">Everything in your backup is back.</string>
  <string name="import.not-yours">Nothing was imported: that backup has none of your games.</string>
  <string name="import.with-drafts">Imported {0:games} and {1:levels}.</string>
  <string name="setting.language">Language</string>
  <string name="setting.theme">Theme</string>
  <string name="setting.scenery">Scenery</string>
  <string name="setting.scenery.remark">A landscape and its animal behind the board</string>
  <string name="setting.text">Text size</string>
  <!-- Sound effects. -->
  <string name="setting.volume">Effects</string>
  <string name="setting.music">Music</string>
  <string name="setting.haptics">Vibration</string>
  <string name="setting.speed">Animation speed</string>
  <string name="setting.motion">Less motion</string>
  <string name="setting.motion.remark">No shakes or flying things</string>
  <!-- For left-handed players. -->
  <string name="setting.hand">Left hand</string>
  <string name="setting.hand.remark">Puts the main buttons on the left</string>
  <string name="setting.arrows">Arrow buttons in 2048</string>
  <string name="setting.arrows.remark">Tap them instead of swiping</string>
  <string name="setting.clock">Show the clock</string>
  <string name="setting.warnings">Dead-end warning</string>
  <string name="setting.warnings.remark">Tells you when Link or Blocks can’t be won any more. A warning counts as help</string>
  <string name="setting.nudges">Wiggle a swap</string>
  <string name="setting.nudges.remark">In Match 3, when you haven’t moved for a while</string>
  <string name="setting.awake">Keep screen on</string>
  <string name="setting.full-screen">Full screen</string>
  <string name="setting.orientation">Orientation</string>
  <string name="setting.easy">Easy to see</string>
  <string name="setting.easy.remark">The largest text, and bigger tiles on plain floors</string>
  <!-- Follows the device's setting. Very short. -->
  <string name="value.system">Auto</string>
  <!-- The light colour theme. -->
  <string name="value.light">Light</string>
  <string name="value.dark">Dark</string>
  <string name="value.contrast">Contrast</string>
  <string name="value.normal">Normal</string>
  <string name="value.large">Large</string>
  <string name="value.on">On</string>
  <string name="value.off">Off</string>
  <string name="value.quiet">Quiet</string>
  <string name="value.medium">Medium</string>
  <string name="value.loud">Loud</string>
  <string name="value.slow">Slow</string>
  <string name="value.fast">Fast</string>
  <!-- The set of pieces in Blocks. Full also stands for full motion. -->
  <string name="value.full">Full</string>
  <!-- The set of pieces in Blocks. Full also stands for full motion. -->
  <string name="value.basic">Basic</string>
  <string name="value.black">Black</string>
  <string name="value.largest">Largest</string>
  <!-- The way the screen is held. -->
  <string name="value.portrait">Portrait</string>
  <!-- The way the screen is held. -->
  <string name="value.landscape">Landscape</string>
  <string name="settings.backup">Backup</string>
  <string name="settings.backup-detail">One file with all your games, for any device. Importing adds and never deletes.</string>
  <!-- Shown while a very long history is read, exported or imported. -->
  <string name="app.one-moment">One moment…</string>
  <string name="settings.fragile">This browser may clear your games when space runs short. To be safe, install the app or export a backup.</string>
  <string name="settings.trouble">Saved games need attention</string>
  <!-- Noun: appearance. -->
  <string name="settings.look">Look</string>
  <string name="settings.sound">Sound</string>
  <!-- The heading of settings about play. -->
  <string name="settings.playing">Playing</string>
  <string name="settings.same-as-device">Same as this device</string>
  <string name="keys.arrow-keys">Arrows</string>
  <string name="keys.tab">Next control</string>
  <string name="keys.arrows">Move about; slide in 2048</string>
  <string name="keys.enter">Press, or tap the cell</string>
  <string name="keys.wasd">Slide in 2048</string>
  <string name="keys.pieces">Pick or rotate a piece</string>
  <string name="keys.zoom">Zoom a large Link board</string>
  <string name="keys.pause">Pause a Rush</string>
  <string name="keys.explain">Explain what’s in a cell</string>
  <string name="keys.buttons">Go from the board to the buttons</string>
  <string name="about.promise">Four fair puzzles. No ads, no tracking, no network: your games stay on this device.</string>
  <string name="about.licences">Licences</string>
  <string name="about.own">The game, its art, sounds and levels are under the MIT licence below.</string>
  <string name="about.fonts">The fonts Nunito, Baloo and Noto Sans CJK are under the SIL Open Font License 1.1.</string>
  <string name="about.libraries">It is built on Macroquad and other Rust libraries. Their licences come with it, in THIRD-PARTY.txt.</string>
  <string name="about.translations">A language model made all the translations. If you find a mistake, we would welcome your correction.</string>
  <plurals name="count.cells">
    <item quantity="one">1 cell</item>
    <item quantity="other">{0} cells</item>
  </plurals>
  <plurals name="count.points" first="true">
    <item quantity="one">1 point</item>
    <item quantity="other">{0} points</item>
  </plurals>
  <plurals name="count.games">
    <item quantity="one">1 game</item>
    <item quantity="other">{0} games</item>
  </plurals>
  <plurals name="count.stars" first="true">
    <item quantity="one">1 star</item>
    <item quantity="other">{0} stars</item>
  </plurals>
  <plurals name="count.damaged-lines">
    <item quantity="one">1 damaged line</item>
    <item quantity="other">{0} damaged lines</item>
  </plurals>
  <plurals name="count.moves" first="true">
    <item quantity="one">1 move</item>
    <item quantity="other">{0} moves</item>
  </plurals>
  <plurals name="count.levels">
    <item quantity="one">1 level</item>
    <item quantity="other">{0} levels</item>
  </plurals>
  <!-- The boards that were won in a Medley. -->
  <plurals name="score.medley" first="true">
    <item quantity="one">1 board</item>
    <item quantity="other">{0} boards</item>
  </plurals>
  <string name="awards.summary">{0} of {1} earned</string>
  <plurals name="collection.summary">
    <item quantity="one">You have 1 star. Stars unlock new looks, and are never spent.</item>
    <item quantity="other">You have {0} stars. Stars unlock new looks, and are never spent.</item>
  </plurals>
  <!-- The set of tiles that a game starts with. -->
  <string name="collection.usual">Original</string>
  <!-- {0} is a set of tiles, and {1} a game's name. -->
  <string name="collection.set">{0}, for {1}</string>
  <string name="collection.locked">{0}, unlocked at {1:stars}</string>
  <string name="awards.earned">Earned.</string>
  <string name="awards.not-yet">Not yet earned.</string>
  <string name="awards.progress">{0} of {1}</string>
  <string name="awards.next">Next up</string>
  <string name="awards.later">Still to come</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-clear">All together</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-clear.how">Clear a Link board.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-long">The long way round</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-long.how">Link a pair by a path of 16 cells.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-run">Family outing</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-run.how">Link three pairs of one animal in a row.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-gravity">Head over heels</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-gravity.how">Clear a Link board where gravity turns clockwise.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-large">Safari</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-large.how">Clear a Link board of 140 cells.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.link-zoo">Rare sight</string>
  <!-- How an achievement is earned. -->
  <string name="award.link-zoo.how">Link two koalas.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.first-rainbow">After the rain</string>
  <!-- How an achievement is earned. -->
  <string name="award.first-rainbow.how">Make a rainbow.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.pairing">Better together</string>
  <!-- How an achievement is earned. -->
  <string name="award.pairing.how">Swap two specials.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.two-rainbows">Double rainbow</string>
  <!-- How an achievement is earned. -->
  <string name="award.two-rainbows.how">Swap two rainbows.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.five-waves">Waterfall</string>
  <!-- How an achievement is earned. -->
  <string name="award.five-waves.how">Set off five matches, one after another, with one swap.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.big-wave">Fruit salad</string>
  <!-- How an achievement is earned. -->
  <string name="award.big-wave.how">Clear 30 cells at once.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.last-move">By a whisker</string>
  <!-- How an achievement is earned. -->
  <string name="award.last-move.how">Win a Match 3 level on its last move.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.tile-512">Getting there</string>
  <!-- How an achievement is earned. -->
  <string name="award.tile-512.how">Make 512 on 4 × 4 or smaller.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.tile-2048">The name of the game</string>
  <!-- How an achievement is earned. -->
  <string name="award.tile-2048.how">Make 2048.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.tile-4096">Twice over</string>
  <!-- How an achievement is earned. -->
  <string name="award.tile-4096.how">Make 4096 on 4 × 4.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.tile-8192">Grand master</string>
  <!-- How an achievement is earned. -->
  <string name="award.tile-8192.how">Make 8192 on 4 × 4.</string>
  <!-- An achievement, named after the game. -->
  <string name="award.four-merges">Quadrille</string>
  <!-- How an achievement is earned. -->
  <string name="award.four-merges.how">Merge four pairs in one slide.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.tiny-256">Tight spot</string>
  <!-- How an achievement is earned. -->
  <string name="award.tiny-256.how">Make 256 on 3 × 3.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.three-lines">Hat-trick</string>
  <!-- How an achievement is earned. -->
  <string name="award.three-lines.how">Clear three lines at once.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.five-lines">High five</string>
  <!-- How an achievement is earned. -->
  <string name="award.five-lines.how">Clear five lines at once.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.streak-4">On a roll</string>
  <!-- How an achievement is earned. -->
  <string name="award.streak-4.how">Clear lines on four moves in a row.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.clean-sweep">Clean sweep</string>
  <!-- How an achievement is earned. -->
  <string name="award.clean-sweep.how">Empty the board in endless Blocks.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.blocks-2000">Master builder</string>
  <!-- How an achievement is earned. -->
  <string name="award.blocks-2000.how">Score 2,000 in Blocks.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.three-gems">Jeweller</string>
  <!-- How an achievement is earned. -->
  <string name="award.three-gems.how">Free three gems at once.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.all-four">Four partners</string>
  <!-- How an achievement is earned. -->
  <string name="award.all-four.how">Score in all four games.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.daily-four">A full day</string>
  <!-- How an achievement is earned. -->
  <string name="award.daily-four.how">Finish all four puzzles of one day.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.daily-week">A week of it</string>
  <!-- How an achievement is earned. -->
  <string name="award.daily-week.how">Finish a daily puzzle seven days in a row.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.three-stars">Star turn</string>
  <!-- How an achievement is earned. -->
  <string name="award.three-stars.how">Win three stars on a level.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.ten-levels">On the road</string>
  <!-- How an achievement is earned. -->
  <string name="award.ten-levels.how">Win ten levels.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.stars-100">Constellation</string>
  <!-- How an achievement is earned. -->
  <string name="award.stars-100.how">Collect 100 stars.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.reviewed">Second thoughts</string>
  <!-- How an achievement is earned. -->
  <string name="award.reviewed.how">Have the coach review a game.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.rival">Friendly rival</string>
  <!-- How an achievement is earned. -->
  <string name="award.rival.how">Beat a friend’s score on their board.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.golden-day">A golden day</string>
  <!-- How an achievement is earned. -->
  <string name="award.golden-day.how">Win gold in all four puzzles of one day.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.golden-week">Any day of the week</string>
  <!-- How an achievement is earned. -->
  <string name="award.golden-week.how">Win one game’s daily gold on a Monday, a Tuesday and so on, in any weeks.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.golden-all">The golden touch</string>
  <!-- How an achievement is earned. -->
  <string name="award.golden-all.how">Win daily gold on every day of the week, in all four games.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.full-month">Full moon</string>
  <!-- How an achievement is earned. -->
  <string name="award.full-month.how">Win a trophy: finish a daily puzzle for each day of a month.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.perfect-world">A perfect world</string>
  <!-- How an achievement is earned. -->
  <string name="award.perfect-world.how">Win three stars on every level of one world, in all four games.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.grand-tour">The grand tour</string>
  <!-- How an achievement is earned. -->
  <string name="award.grand-tour.how">Win a level of every game in every world.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.one-campaign">To the summit</string>
  <!-- How an achievement is earned. -->
  <string name="award.one-campaign.how">Win every level of one game.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.all-levels">To the stars</string>
  <!-- How an achievement is earned. -->
  <string name="award.all-levels.how">Win every level of all four games.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.stars-1000">The Milky Way</string>
  <!-- How an achievement is earned. -->
  <string name="award.stars-1000.how">Collect 1,000 stars.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.alone-50000">All by myself</string>
  <!-- How an achievement is earned. -->
  <string name="award.alone-50000.how">Score 50,000 in Classic 2048, without help.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.whole-rush">Quick as lightning</string>
  <!-- How an achievement is earned. -->
  <string name="award.whole-rush.how">Clear all ten boards of Link’s Rush.</string>
  <!-- An achievement's name. Any playful name that suits it will do. -->
  <string name="award.four-rivals">All-round champion</string>
  <!-- How an achievement is earned. -->
  <string name="award.four-rivals.how">Beat a friend’s score or race in each of the four games.</string>
  <string name="app.board" first="true">Board</string>
  <string name="app.no-graphics">Quadrille could not open its window. It needs OpenGL 2.1 or later: install or update the driver of your graphics card.</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.empty">empty</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.filled">filled</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.hole">hole</string>
  <!-- For screen readers: what a cell holds. -->
  <plurals name="cell.crate">
    <item quantity="one">crate, 1 hit left</item>
    <item quantity="other">crate, {0} hits left</item>
  </plurals>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.row">clears its row</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.column">clears its column</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.bomb">bomb</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.locked">locked</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.jelly">on jelly</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.thick-jelly">on two layers of jelly</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.frozen">frozen</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.to-free">in a cage</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.marked">flag for {0}</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.bee">with a bee</string>
  <!-- For screen readers. {0} is a fruit's name. -->
  <string name="cell.fruit-crate">crate for {0}</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.nest">nest</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.burrow-in">way into burrow {0}</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.burrow-out">way out of burrow {0}</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.stream-left">on a stream to the left</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.stream-right">on a stream to the right</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.stream-up">on a stream upward</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.stream-down">on a stream downward</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.sand">on sand</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.thick-sand">on two layers of sand</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.treasure">over treasure</string>
  <!-- For screen readers: what a cell holds. -->
  <string name="cell.jam">on jam</string>
  <!-- For screen readers. {4} spells out the piece's shape. -->
  <string name="blocks.piece">Piece {0}: {1:cells}, {2} wide, {3} high, rows {4}</string>
  <!-- For screen readers. {4} spells out the piece's shape. -->
  <string name="blocks.piece-homeless">Piece {0}: {1:cells}, {2} wide, {3} high, fits nowhere</string>
  <string name="blocks.combo">Combo ×{0}</string>
  <!-- {0} is a whole sentence, and {1} the score. -->
  <string name="tell.score">{0} Score {1}.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.undone">Move undone.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.merged">Made {0} at {1}.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.spawned">New {0} at {1}.</string>
  <!-- For screen readers. The blanks are cells such as b4. -->
  <string name="tell.linked">Linked {0} and {1}.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.shuffled">Shuffled.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <plurals name="tell.waves">
    <item quantity="one">Cleared {1:cells}.</item>
    <item quantity="other">Cleared {1:cells} in {0} waves.</item>
  </plurals>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.placed">Placed at {0}.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <plurals name="tell.lines">
    <item quantity="one">Cleared a line.</item>
    <item quantity="other">Cleared {0} lines.</item>
  </plurals>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.dealt">Three new pieces.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.fell">Tiles fell.</string>
  <!-- For screen readers. The blanks are cells such as b4. -->
  <string name="tell.thawed">Thawed {0}.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.opened">Gates opened.</string>
  <!-- For screen readers: what a move did. A blank after "at" is a cell such as b4. -->
  <string name="tell.new-board">A new board.</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.snacks">Snacks</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.jewels">Jewels</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.sweets">Sweets</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.bricks">Bricks</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.quilt">Quilt</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.crystal">Crystal</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.timber">Timber</string>
  <!-- The name of a set of tiles. -->
  <string name="tiles.lantern">Lanterns</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.fox">fox</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.frog">frog</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.panda">panda</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.chick">chick</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.pig">pig</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.whale">whale</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.octopus">octopus</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.crab">crab</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.owl">owl</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.bear">bear</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.rabbit">rabbit</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.cat">cat</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.bee">bee</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.penguin">penguin</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.turtle">turtle</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.lion">lion</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.elephant">elephant</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.cow">cow</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sheep">sheep</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.dog">dog</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.mouse">mouse</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.tiger">tiger</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.monkey">monkey</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.koala">koala</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.butterfly">butterfly</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.giraffe">giraffe</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.ladybird">ladybird</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snail">snail</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.bat">bat</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.flamingo">flamingo</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.starfish">starfish</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.zebra">zebra</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snake">snake</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.toucan">toucan</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.hedgehog">hedgehog</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.fish">fish</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.strawberry">strawberry</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.banana">banana</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.blueberry">blueberry</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.pear">pear</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.grape">grape</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.orange">orange</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.coconut">coconut</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-1">doughnut</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-2">cupcake</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-3">ice cream</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-4">pizza</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-5">burger</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-6">fries</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-7">hot dog</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-8">cookie</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-9">pretzel</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-10">croissant</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-11">cake</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-12">ice lolly</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-13">rice ball</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-14">sushi</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-15">steamed bun</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-16">noodles</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-17">bubble tea</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-18">fried egg</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-19">cheese</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-20">chocolate</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-21">taco</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-22">pudding</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-23">dango</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-24">teapot</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-25">watermelon</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-26">lollipop</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-27">toffee</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-28">gingerbread man</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-29">waffle</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-30">milk</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-31">cocoa</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-32">sweetcorn</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-33">drumstick</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-34">candy cane</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-35">cherries</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.snacks-36">avocado</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-1">ruby</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-2">topaz</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-3">sapphire</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-4">emerald</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-5">amethyst</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-6">amber</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jewels-7">smoky quartz</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-1">candy heart</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-2">star candy</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-3">wrapped candy</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-4">gummy bear</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-5">lollipop</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-6">orange slice</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.sweets-7">chocolate square</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.stone">stone</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.rainbow">rainbow</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jelly">jelly</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.crates">crates</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.gem">gem</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.gems">gems</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.cargo">honey</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.key1">gold key</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.key2">blue key</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.key3">pink key</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.gate1">gold gate</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.gate2">blue gate</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.gate3">pink gate</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.ice">ice</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.ivy">ivy</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.fruit-crates">fruit crates</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.chicks">chicks</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.treasure">treasure</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.jam">jam</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.ruby">ruby</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.emerald">emerald</string>
  <!-- What a tile shows, with a small letter and no article. An animal's name is also a player's name. -->
  <string name="face.topaz">topaz</string>
  <string name="world.meadow" first="true">The Meadow</string>
  <string name="world.meadow.welcome">Hello, I’m Fox! Come and play in the long grass.</string>
  <string name="world.meadow.farewell">Off you go! Follow the stream to the sea.</string>
  <string name="world.shore" first="true">The Shore</string>
  <string name="world.shore.welcome">Ahoy! The water’s lovely today.</string>
  <string name="world.shore.farewell">What a splash you made! The town is just up the road.</string>
  <string name="world.town" first="true">The Town</string>
  <string name="world.town.welcome">Welcome to my town. I know every rooftop.</string>
  <string name="world.town.farewell">Not bad at all. Take some water for the dunes.</string>
  <string name="world.dunes" first="true">The Dunes</string>
  <string name="world.dunes.welcome">Welcome, traveller. Mind the hot sand!</string>
  <string name="world.dunes.farewell">Brave as a lion! The castle is waiting.</string>
  <string name="world.castle" first="true">The Castle</string>
  <string name="world.castle.welcome">Lower the drawbridge! We have a guest.</string>
  <string name="world.castle.farewell">A royal performance! Wrap up warm for the snow.</string>
  <string name="world.snow" first="true">The Snow</string>
  <string name="world.snow.welcome">Brr! A good puzzle will warm us up.</string>
  <string name="world.snow.farewell">So cool! Hurry, it’s getting dark in the hills.</string>
  <string name="world.night-hills" first="true">The Night Hills</string>
  <string name="world.night-hills.welcome">Who’s there? Ah, another night owl.</string>
  <string name="world.night-hills.farewell">Wisely played. Now, look up at the stars.</string>
  <string name="world.space" first="true">Outer Space</string>
  <string name="world.space.welcome">You made it! Let me give you a hand, or eight.</string>
  <string name="world.space.farewell">You’ve reached the last star. Thanks for playing!</string>
  <string name="level.link.1" first="true">First Friends</string>
  <string name="level.link.2">Round the Hedge</string>
  <string name="level.link.3">Across the Clearing</string>
  <string name="level.link.4">Clover Heart</string>
  <string name="level.link.5">Two Flower Beds</string>
  <string name="level.link.6">Peel the Haystack</string>
  <string name="level.link.7">Little Fir Tree</string>
  <string name="level.link.8">Meadow Butterfly</string>
  <string name="level.link.9">Little Toadstool</string>
  <string name="level.link.10">The Farm Cat</string>
  <string name="level.link.11">A Pebble Inside</string>
  <string name="level.link.12">Frosty Scarf</string>
  <string name="level.link.13">Rocky Corners</string>
  <string name="level.link.14">Over the Sea Wall</string>
  <string name="level.link.15">Dig in the Bucket</string>
  <string name="level.link.16">Going Down</string>
  <string name="level.link.17">Town Hall Steps</string>
  <string name="level.link.18">The Bookshop</string>
  <string name="level.link.19">The Egg Timer</string>
  <string name="level.link.20">Soap Bubbles</string>
  <string name="level.link.21">Icicles on the Eaves</string>
  <string name="level.link.22">Drifting Jellyfish</string>
  <string name="level.link.23">The Desert Fort</string>
  <string name="level.link.24">Market Pennant</string>
  <string name="level.link.25">The Barber’s Comb</string>
  <string name="level.link.26">The Great Keyhole</string>
  <string name="level.link.27">Station Stairs</string>
  <string name="level.link.28">Sand Yacht</string>
  <string name="level.link.29">The Tailor’s Drawers</string>
  <string name="level.link.30">The Curtains Part</string>
  <string name="level.link.31">The Mayor’s Bow Tie</string>
  <string name="level.link.32">Scarab Wings</string>
  <string name="level.link.33">The Crocodile Yawns</string>
  <string name="level.link.34">The Royal Spindle</string>
  <string name="level.link.35">Spiral Seashell</string>
  <string name="level.link.36">The Florist’s Vase</string>
  <string name="level.link.37">Ivy Leaf</string>
  <string name="level.link.38">Lift-Off</string>
  <string name="level.link.39">Street Music</string>
  <string name="level.link.40">Ice Cream Sandwich</string>
  <string name="level.link.41">Castle on the Ice</string>
  <string name="level.link.42">Slanting Sleet</string>
  <string name="level.link.43">Gather at the Oasis</string>
  <string name="level.link.44">Desert Tortoise</string>
  <string name="level.link.45">Two Ice Holes</string>
  <string name="level.link.46">Owl Eyes</string>
  <string name="level.link.47">Tumbleweed</string>
  <string name="level.link.48">Moonlit Windmill</string>
  <string name="level.link.49">Night Flight</string>
  <string name="level.link.50">The Winding Road</string>
  <string name="level.link.51">The Crown Jewels</string>
  <string name="level.link.52">Back-to-Back Caves</string>
  <string name="level.link.53">The Wormhole</string>
  <string name="level.link.54">Meteor Pinball</string>
  <string name="level.link.55">Stained Glass</string>
  <string name="level.link.56">Spin Cycle</string>
  <string name="level.link.57">Space Station</string>
  <string name="level.link.58">Ringed Planet</string>
  <string name="level.link.59">Pagoda on the Moon</string>
  <string name="level.link.60">Dance of the Stars</string>
  <string name="level.link.61">Caterpillar Chain</string>
  <string name="level.link.62">One Tall Tulip</string>
  <string name="level.link.63">The Wave Breaks</string>
  <string name="level.link.64">Stone Pincers</string>
  <string name="level.link.65">Message in a Bottle</string>
  <string name="level.link.66">The Lighthouse</string>
  <string name="level.link.67">The Clock Tower</string>
  <string name="level.link.68">Dig Out the Foxes</string>
  <string name="level.link.69">Under Two Dunes</string>
  <string name="level.link.70">Quicksand</string>
  <string name="level.link.71">Owls in the Cactus</string>
  <string name="level.link.72">Heart of the Pyramid</string>
  <string name="level.link.73">The Walled Garden</string>
  <string name="level.link.74">Let the Dog Out</string>
  <string name="level.link.75">The Trapdoor</string>
  <string name="level.link.76">Door After Door</string>
  <string name="level.link.77">Mice in the Dungeon</string>
  <string name="level.link.78">The Chess Knight</string>
  <string name="level.link.79">Lions in the Keep</string>
  <string name="level.link.80">The Frozen Pond</string>
  <string name="level.link.81">Penguins on a Berg</string>
  <string name="level.link.82">Frozen Keys</string>
  <string name="level.link.83">Bears in the Igloo</string>
  <string name="level.link.84">Avalanche Dogs</string>
  <string name="level.link.85">The Great Snowflake</string>
  <string name="level.link.86">Counting Sheep</string>
  <string name="level.link.87">Bees in the Lantern</string>
  <string name="level.link.88">Moon Rabbits</string>
  <string name="level.link.89">Frogs in a Cold Creek</string>
  <string name="level.link.90">Round the Campfire</string>
  <string name="level.link.91">Bat Wings</string>
  <string name="level.link.92">Frost on the Bamboo</string>
  <string name="level.link.93">The Comet’s Icy Heart</string>
  <string name="level.link.94">Beam Up the Cows</string>
  <string name="level.link.95">The Airlock</string>
  <string name="level.link.96">The Black Hole</string>
  <string name="level.match3.1" first="true">First Harvest</string>
  <string name="level.match3.2">Two Baskets</string>
  <string name="level.match3.3">Tumbling Fruit</string>
  <string name="level.match3.4">Four in a Row</string>
  <string name="level.match3.5">Round the Corner</string>
  <string name="level.match3.6">A Rainbow of Five</string>
  <string name="level.match3.7">Crossed Stripes</string>
  <string name="level.match3.8">Rabbit Holes</string>
  <string name="level.match3.9">Strawberry Heart</string>
  <string name="level.match3.10">The Big Boom</string>
  <string name="level.match3.11">A Spot of Jelly</string>
  <string name="level.match3.12">Picnic Sandwich</string>
  <string name="level.match3.13">Mow Three Lanes</string>
  <string name="level.match3.14">A Ripe Pear</string>
  <string name="level.match3.15">Doughnut Break</string>
  <string name="level.match3.16">A Rainbow of Stripes</string>
  <string name="level.match3.17">Corner Rock Pools</string>
  <string name="level.match3.18">Beach Salad</string>
  <string name="level.match3.19">Butterfly Wings</string>
  <string name="level.match3.20">Double Rainbow</string>
  <string name="level.match3.21">Deep Jelly</string>
  <string name="level.match3.22">The Life Ring</string>
  <string name="level.match3.23">Crates in the Grass</string>
  <string name="level.match3.24">A Rainbow of Bombs</string>
  <string name="level.match3.25">Harbour Steps</string>
  <string name="level.match3.26">Stout Crates</string>
  <string name="level.match3.27">The Spotted Toadstool</string>
  <string name="level.match3.28">Under the Boardwalk</string>
  <string name="level.match3.29">Sand in the Hourglass</string>
  <string name="level.match3.30">Wave After Wave</string>
  <string name="level.match3.31">Iron-Bound Chests</string>
  <string name="level.match3.32">The Locksmith</string>
  <string name="level.match3.33">Stacked Sky-High</string>
  <string name="level.match3.34">Bananas Behind Bars</string>
  <string name="level.match3.35">Market Day</string>
  <string name="level.match3.36">The Firework Shop</string>
  <string name="level.match3.37">A Friendly Face</string>
  <string name="level.match3.38">Two Rooms, One Door</string>
  <string name="level.match3.39">The Padlock</string>
  <string name="level.match3.40">Fireworks Night</string>
  <string name="level.match3.41">Honey Delivery</string>
  <string name="level.match3.42">Straight Down</string>
  <string name="level.match3.43">On the Shelf</string>
  <string name="level.match3.44">The Short Cut</string>
  <string name="level.match3.45">Air Mail</string>
  <string name="level.match3.46">Shifting Sands</string>
  <string name="level.match3.47">Balloon Over the Dunes</string>
  <string name="level.match3.48">Under the Parasol</string>
  <string name="level.match3.49">Down the Funnel</string>
  <string name="level.match3.50">Down the Well</string>
  <string name="level.match3.51">Pull the Cork</string>
  <string name="level.match3.52">Water the Oasis</string>
  <string name="level.match3.53">The Picket Fence</string>
  <string name="level.match3.54">A Desert Flower</string>
  <string name="level.match3.55">Honey Under the Snow</string>
  <string name="level.match3.56">The Spider’s Web</string>
  <string name="level.match3.57">The Snail’s Trail</string>
  <string name="level.match3.58">The Royal Vineyard</string>
  <string name="level.match3.59">Wild Honeycomb</string>
  <string name="level.match3.60">Fireside Popcorn</string>
  <string name="level.match3.61">A Little Fish</string>
  <string name="level.match3.62">Honey in a Bottle</string>
  <string name="level.match3.63">The Jellyfish</string>
  <string name="level.match3.64">Two Islands</string>
  <string name="level.match3.65">The Jeweller’s Pearl</string>
  <string name="level.match3.66">Unload the Ship</string>
  <string name="level.match3.67">The Sand Crab</string>
  <string name="level.match3.68">Fire the Cannons</string>
  <string name="level.match3.69">Sunken Treasure</string>
  <string name="level.match3.70">Rolling Waves</string>
  <string name="level.match3.71">The Gatehouse</string>
  <string name="level.match3.72">Striped Banners</string>
  <string name="level.match3.73">Signal Lamps</string>
  <string name="level.match3.74">The Snow Train</string>
  <string name="level.match3.75">The Castle Wall</string>
  <string name="level.match3.76">A Cup of Hot Tea</string>
  <string name="level.match3.77">Three Ski Lifts</string>
  <string name="level.match3.78">Under the Ice Bridge</string>
  <string name="level.match3.79">The Frozen Vault</string>
  <string name="level.match3.80">Bowling on Ice</string>
  <string name="level.match3.81">Raise the Portcullis</string>
  <string name="level.match3.82">Jewels in the Crown</string>
  <string name="level.match3.83">Sword in the Stone</string>
  <string name="level.match3.84">Winter Chess</string>
  <string name="level.match3.85">Across the Moat</string>
  <string name="level.match3.86">The Knight’s Shield</string>
  <string name="level.match3.87">Kegs in the Cellar</string>
  <string name="level.match3.88">The Dungeon Key</string>
  <string name="level.match3.89">The Two Turrets</string>
  <string name="level.match3.90">The Snow Wizard’s Hat</string>
  <string name="level.match3.91">Crescent Moon</string>
  <string name="level.match3.92">Night Rain</string>
  <string name="level.match3.93">Ready for Lift-Off</string>
  <string name="level.match3.94">Lightning Bolt</string>
  <string name="level.match3.95">The Ringed Planet</string>
  <string name="level.match3.96">Meteor Shower</string>
  <string name="level.match3.97">One Big Snowflake</string>
  <string name="level.match3.98">Flying Saucer</string>
  <string name="level.match3.99">Black Hole</string>
  <string name="level.match3.100">Moonbow</string>
  <string name="level.match3.101">A Cat at the Window</string>
  <string name="level.match3.102">Owl on a Branch</string>
  <string name="level.match3.103">Asleep in Its Shell</string>
  <string name="level.match3.104">A Midnight Snack</string>
  <string name="level.match3.105">Moonlit Palm</string>
  <string name="level.match3.106">Snakes and Ladders</string>
  <string name="level.match3.107">The Beaver’s Dam</string>
  <string name="level.match3.108">Moon Moles</string>
  <string name="level.match3.109">The Star Dragon</string>
  <string name="level.match3.110">A Winter Present</string>
  <string name="level.match3.111">Four Dancing Moons</string>
  <string name="level.match3.112">Space Piano</string>
  <string name="level.match3.113">The Hilltop Windmill</string>
  <string name="level.match3.114">The Rocket’s Kitchen</string>
  <string name="level.match3.115">Jam Layer Cake</string>
  <string name="level.match3.116">Weightless Scales</string>
  <string name="level.match3.117">The Hedge Maze</string>
  <string name="level.match3.118">Hall of Mirrors</string>
  <string name="level.match3.119">The Cosmic Cup</string>
  <string name="level.match3.120">Q for Quadrille</string>
  <string name="level.match3.121">The First Bee</string>
  <string name="level.match3.122">The Kite’s Tail</string>
  <string name="level.match3.123">Special Delivery</string>
  <string name="level.match3.124">Topple the Sandcastle</string>
  <string name="level.match3.125">Two Bees Make Three</string>
  <string name="level.match3.126">A Rainbow Swarm</string>
  <string name="level.match3.127">Bucket and Spade</string>
  <string name="level.match3.128">X Marks the Spot</string>
  <string name="level.match3.129">The Starfish</string>
  <string name="level.match3.130">The Beacon</string>
  <string name="level.match3.131">Read the Label</string>
  <string name="level.match3.132">The Fruit Stall</string>
  <string name="level.match3.133">Window Boxes</string>
  <string name="level.match3.134">The Wishing Fountain</string>
  <string name="level.match3.135">The Post Office</string>
  <string name="level.match3.136">Tick Tock</string>
  <string name="level.match3.137">In Here, Out There</string>
  <string name="level.match3.138">Up the Dune</string>
  <string name="level.match3.139">The Dry Cave</string>
  <string name="level.match3.140">Crossed Tunnels</string>
  <string name="level.match3.141">The Sidewinder</string>
  <string name="level.match3.142">The Nesting Mound</string>
  <string name="level.match3.143">Hello, Chicks</string>
  <string name="level.match3.144">The Cactus Hotel</string>
  <string name="level.match3.145">Across the Canyon</string>
  <string name="level.match3.146">The Walled Nest</string>
  <string name="level.match3.147">The Ostrich</string>
  <string name="level.match3.148">The Desert Palace</string>
  <string name="level.match3.149">Creeping Ivy</string>
  <string name="level.match3.150">The Ivy Tower</string>
  <string name="level.match3.151">The Sleeping Garden</string>
  <string name="level.match3.152">The Dovecote</string>
  <string name="level.match3.153">Along Comes a Stream</string>
  <string name="level.match3.154">The Mill Wheel</string>
  <string name="level.match3.155">The Honey Ferry</string>
  <string name="level.match3.156">The Joust</string>
  <string name="level.match3.157">The Secret Passage</string>
  <string name="level.match3.158">Storm the Castle</string>
  <string name="level.match3.159">Jam on Toast</string>
  <string name="level.match3.160">Sledge Tracks</string>
  <string name="level.match3.161">The Snowman’s Scarf</string>
  <string name="level.match3.162">Bees to the Ice Floes</string>
  <string name="level.match3.163">Sticky Mittens</string>
  <string name="level.match3.164">The Skating Pond</string>
  <string name="level.match3.165">Penguin Nursery</string>
  <string name="level.match3.166">Avalanche</string>
  <string name="level.match3.167">Light Up the Fir Tree</string>
  <string name="level.match3.168">Fireflies</string>
  <string name="level.match3.169">The Duck Pond</string>
  <string name="level.match3.170">The Rabbit Warren</string>
  <string name="level.match3.171">Floating Lanterns</string>
  <string name="level.match3.172">The Badger’s Larder</string>
  <string name="level.match3.173">The Pumpkin Patch</string>
  <string name="level.match3.174">The Kind Scarecrow</string>
  <string name="level.match3.175">The Big Dipper</string>
  <string name="level.match3.176">Moonlight Falls</string>
  <string name="level.match3.177">A Nest in Orbit</string>
  <string name="level.match3.178">Through the Wormhole</string>
  <string name="level.match3.179">A Greenhouse on Mars</string>
  <string name="level.match3.180">The Comet’s Tail</string>
  <string name="level.match3.181">The Hungry Robot</string>
  <string name="level.match3.182">Hello, Alien</string>
  <string name="level.match3.183">The Space Station</string>
  <string name="level.match3.184">Total Eclipse</string>
  <string name="level.blocks.1" first="true">Close the Gap</string>
  <string name="level.blocks.2">Tall Grass</string>
  <string name="level.blocks.3">Two Furrows</string>
  <string name="level.blocks.4">The Crossroads</string>
  <string name="level.blocks.5">Mend the Steps</string>
  <string name="level.blocks.6">Little Heart</string>
  <string name="level.blocks.7">Patch the Sail</string>
  <string name="level.blocks.8">Corners of the Field</string>
  <string name="level.blocks.9">A Tulip in Bloom</string>
  <string name="level.blocks.10">A Sunny Smile</string>
  <string name="level.blocks.11">Turn of the Tide</string>
  <string name="level.blocks.12">The Sea Chest’s Key</string>
  <string name="level.blocks.13">Spotted Toadstool</string>
  <string name="level.blocks.14">Row, Then Column</string>
  <string name="level.blocks.15">Little Goldfish</string>
  <string name="level.blocks.16">Home Sweet Home</string>
  <string name="level.blocks.17">The Town Square</string>
  <string name="level.blocks.18">City Blocks</string>
  <string name="level.blocks.19">Four Window Boxes</string>
  <string name="level.blocks.20">Over the Rooftops</string>
  <string name="level.blocks.21">Market Cherries</string>
  <string name="level.blocks.22">High Noon</string>
  <string name="level.blocks.23">Ripples in the Sand</string>
  <string name="level.blocks.24">Painted Wings</string>
  <string name="level.blocks.25">The Trader’s Dice</string>
  <string name="level.blocks.26">Rubies on the Bridge</string>
  <string name="level.blocks.27">Drop Anchor</string>
  <string name="level.blocks.28">Tent Poles</string>
  <string name="level.blocks.29">Seaside Ice Cream</string>
  <string name="level.blocks.30">Down the Dune</string>
  <string name="level.blocks.31">A Snail in the Park</string>
  <string name="level.blocks.32">Cornerstones</string>
  <string name="level.blocks.33">A Duck in the Bay</string>
  <string name="level.blocks.34">Archery Practice</string>
  <string name="level.blocks.35">The Tapestry</string>
  <string name="level.blocks.36">Rock Pool Crab</string>
  <string name="level.blocks.37">The Prince’s Kite</string>
  <string name="level.blocks.38">Slalom</string>
  <string name="level.blocks.39">Cactus Flowers</string>
  <string name="level.blocks.40">Polar Lighthouse</string>
  <string name="level.blocks.41">Out of the Sleet</string>
  <string name="level.blocks.42">The Finish Flag</string>
  <string name="level.blocks.43">Fuel the Rocket</string>
  <string name="level.blocks.44">Snowflake</string>
  <string name="level.blocks.45">A Warm Teapot</string>
  <string name="level.blocks.46">T for Twilight</string>
  <string name="level.blocks.47">Night Owl</string>
  <string name="level.blocks.48">Curled Up</string>
  <string name="level.blocks.49">Moonlit Grapes</string>
  <string name="level.blocks.50">The Night Train</string>
  <string name="level.blocks.51">Sleeping Giants</string>
  <string name="level.blocks.52">The Old Sea Turtle</string>
  <string name="level.blocks.53">The Royal Vault</string>
  <string name="level.blocks.54">Four Asteroids</string>
  <string name="level.blocks.55">Up, Up and Away</string>
  <string name="level.blocks.56">Saturn’s Ring</string>
  <string name="level.blocks.57">A Basket of Emeralds</string>
  <string name="level.blocks.58">Supernova</string>
  <string name="level.blocks.59">The Great Castle</string>
  <string name="level.blocks.60">The Diamond Star</string>
  <string name="level.blocks.61">Ladybird Spots</string>
  <string name="level.blocks.62">Beach Pinwheel</string>
  <string name="level.blocks.63">Zigzag Seahorse</string>
  <string name="level.blocks.64">Boot Prints</string>
  <string name="level.blocks.65">Cups and Crosses</string>
  <string name="level.blocks.66">The Fire Escape</string>
  <string name="level.blocks.67">Stall by Stall</string>
  <string name="level.blocks.68">Parcel Post</string>
  <string name="level.blocks.69">The Emerald Oasis</string>
  <string name="level.blocks.70">A Sting in the Tail</string>
  <string name="level.blocks.71">The Hourglass</string>
  <string name="level.blocks.72">Load the Camel</string>
  <string name="level.blocks.73">The Great Pyramid</string>
  <string name="level.blocks.74">Up the Ladder</string>
  <string name="level.blocks.75">The Royal Banquet</string>
  <string name="level.blocks.76">Keep the Torch Lit</string>
  <string name="level.blocks.77">A Clean Sweep</string>
  <string name="level.blocks.78">Raise the Gate</string>
  <string name="level.blocks.79">The Dragon’s Hoard</string>
  <string name="level.blocks.80">Thin Ice</string>
  <string name="level.blocks.81">Icicles</string>
  <string name="level.blocks.82">Ice Fishing</string>
  <string name="level.blocks.83">The Penguin’s Tummy</string>
  <string name="level.blocks.84">The Igloo</string>
  <string name="level.blocks.85">The Snowman’s Buttons</string>
  <string name="level.blocks.86">Firefly Jars</string>
  <string name="level.blocks.87">Light the Lantern</string>
  <string name="level.blocks.88">Frosty Crescent</string>
  <string name="level.blocks.89">Night Flyer</string>
  <string name="level.blocks.90">Feed the Campfire</string>
  <string name="level.blocks.91">Ready to Dock</string>
  <string name="level.blocks.92">A Passing Comet</string>
  <string name="level.blocks.93">Event Horizon</string>
  <string name="level.blocks.94">Beam Them Up</string>
  <string name="level.blocks.95">The Frozen Satellite</string>
  <string name="level.blocks.96">Two-Armed Galaxy</string>
  <string name="level.2048.1" first="true">Two and Two</string>
  <string name="level.2048.2">Lucky Clover</string>
  <string name="level.2048.3">Garden Steps</string>
  <string name="level.2048.4">Three’s a Crowd</string>
  <string name="level.2048.5">Caterpillar</string>
  <string name="level.2048.6">Change Partners</string>
  <string name="level.2048.7">Butterfly</string>
  <string name="level.2048.8">Sunflower</string>
  <string name="level.2048.9">Buried Here</string>
  <string name="level.2048.10">Rolling Wave</string>
  <string name="level.2048.11">Crab Walk</string>
  <string name="level.2048.12">Two Shy Fish</string>
  <string name="level.2048.13">Lighthouse</string>
  <string name="level.2048.14">Pearl in the Shell</string>
  <string name="level.2048.15">Starfish</string>
  <string name="level.2048.16">Sail Home</string>
  <string name="level.2048.17">Bus Stop</string>
  <string name="level.2048.18">Round the Block</string>
  <string name="level.2048.19">Narrow Alley</string>
  <string name="level.2048.20">Crossroads</string>
  <string name="level.2048.21">Parking Brake</string>
  <string name="level.2048.22">Fountain</string>
  <string name="level.2048.23">Upstairs, Downstairs</string>
  <string name="level.2048.24">Clock Tower</string>
  <string name="level.2048.25">One Grain of Sand</string>
  <string name="level.2048.26">Two Humps</string>
  <string name="level.2048.27">Hourglass</string>
  <string name="level.2048.28">Meet at the Oasis</string>
  <string name="level.2048.29">Cactus</string>
  <string name="level.2048.30">Rolling Along</string>
  <string name="level.2048.31">Sidewinder</string>
  <string name="level.2048.32">Top of the Pyramid</string>
  <string name="level.2048.33">A Guest Arrives</string>
  <string name="level.2048.34">Procession</string>
  <string name="level.2048.35">Hold the Gate</string>
  <string name="level.2048.36">On the Battlements</string>
  <string name="level.2048.37">Spiral Stair</string>
  <string name="level.2048.38">Uninvited Guest</string>
  <string name="level.2048.39">The King’s Helpers</string>
  <string name="level.2048.40">Crown Jewels</string>
  <string name="level.2048.41">First Thaw</string>
  <string name="level.2048.42">Three Icicles</string>
  <string name="level.2048.43">Mind the Ice</string>
  <string name="level.2048.44">Melting Snowman</string>
  <string name="level.2048.45">Igloo Door</string>
  <string name="level.2048.46">Ski Run</string>
  <string name="level.2048.47">Snowball</string>
  <string name="level.2048.48">First Flakes</string>
  <string name="level.2048.49">Little Lights</string>
  <string name="level.2048.50">Half a Moon</string>
  <string name="level.2048.51">Wake the Owl</string>
  <string name="level.2048.52">A Warm Glow</string>
  <string name="level.2048.53">Fox’s Den</string>
  <string name="level.2048.54">Shooting Star</string>
  <string name="level.2048.55">Winding Trail</string>
  <string name="level.2048.56">Big Dipper</string>
  <string name="level.2048.57">Countdown</string>
  <string name="level.2048.58">Two Moons</string>
  <string name="level.2048.59">Wormhole</string>
  <string name="level.2048.60">The Deep Dark</string>
  <string name="level.2048.61">Little Alien</string>
  <string name="level.2048.62">Falling Stars</string>
  <string name="level.2048.63">Airlock</string>
  <string name="level.2048.64">Heart of the Galaxy</string>
  <string name="level.medley.1" first="true">The Meadow Medley</string>
  <string name="level.medley.2">The Shore Medley</string>
  <string name="level.medley.3">The Town Medley</string>
  <string name="level.medley.4">The Dunes Medley</string>
  <string name="level.medley.5">The Castle Medley</string>
  <string name="level.medley.6">The Snow Medley</string>
  <string name="level.medley.7">The Night Hills Medley</string>
  <string name="level.medley.8">The Space Medley</string>
  <!-- The coach's reason, where a move was better than another in this way. No full stop. -->
  <string name="beats.opens-pairs">This way leaves more pairs to link</string>
  <!-- The coach's reason, where a move was better than another in this way. No full stop. -->
  <string name="beats.stirs">This match drops more fruit</string>
  <!-- The coach's reason, where a move was better than another in this way. No full stop. -->
  <string name="beats.snug">It fits more snugly here</string>
  <!-- The coach's reason, where a move was better than another in this way. No full stop. -->
  <string name="beats.fills-line">This way makes a fuller line</string>
  <!-- The coach's reason, where a move was better than another in this way. No full stop. -->
  <string name="beats.room-for-shapes">This way leaves room for more shapes</string>
  <!-- {0} is a sentence without its full stop. {1} is one of the rival strings, such as "your move". -->
  <string name="contrast.dead-board">{0}. But {1} leads to a dead end</string>
  <!-- {0} is a sentence without its full stop. {1} is one of the rival strings, such as "your move". -->
  <string name="contrast.dead-tray">{0}. After {1}, the rest won’t fit</string>
  <!-- {0} is a sentence without its full stop. {1} is one of the rival strings, such as "your move". -->
  <string name="contrast.loses">{0}. After {1}, you can’t win</string>
  <!-- {0} is a sentence without its full stop. {1} is one of the rival strings, such as "your move". -->
  <string name="contrast.no-win-found">{0}. After {1}, I found no way to win</string>
  <!-- {0} is a sentence without its full stop. {1} is one of the rival strings, such as "your move". -->
  <string name="contrast.beats">{0}. It beats {1}</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.link">the crossed-out pair</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.match3">the crossed-out swap</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.blocks">the crossed-out move</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.left">sliding left</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.right">sliding right</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.up">sliding up</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.down">sliding down</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.played">your move</string>
  <!-- A worse move. It fills {1} of the contrast strings. -->
  <string name="rival.tempting">the tempting move</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.only-move">There’s only one move</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.wins">One move wins. Can you see it?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <plurals name="idea.wins-in">
    <item quantity="one">One move wins. Can you see it?</item>
    <item quantity="other">You can win in {0} moves</item>
  </plurals>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.best-found">Think a few moves ahead</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.stays-winnable">Order matters: which pair must go first?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fits-tray">Find a place for every piece before you drop one</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-board">There’s just one pair left</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.rescues">Two cages can link now</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.chains">You can make a chain of {0} with one kind</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.opens-gates">Two keys can link now</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.frees-hearts">What stands between two cages?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-way">Dig towards the cages</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.frees-keys">What stands between two keys?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.thaws">Link a tile next to the ice</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.thaws.merge">A merge can break the ice</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.falls-together">Picture where the tiles will fall</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.last-of-kind">The last two of a kind are safe to link</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.frees-tiles">Link a pair that’s in the way of others</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.finishes-kind">You can clear all of one kind in a row</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.opens-pairs">Leave yourself plenty of pairs to link</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.pairs-specials">Two specials are stronger together</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fills-bar">Moves are precious. Can you fill the bar?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.makes-rainbow">Look for five in a row</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.makes-bomb">Look for an L or a T</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.makes-bee">Look for a square of four</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.makes-stripe">Look for four in a row</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.joins-specials">Bring two specials together</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.sets-up-special">A plain match here can set up a special</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.saves-specials">Keep your specials for a better moment</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.collects">Go for your {2} goal</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fires">You can set off a special</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.cascades">Picture what falls after the match</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.sets-up-goal">Set up your next swap to help your goal</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-fruit">Look for the biggest match</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.stirs">Matching low down moves more fruit</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.opens-swaps">Leave yourself plenty of swaps</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-jelly">Match on the jelly</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.cuts-ivy">Cut the ivy before it spreads</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.delivers">Some honey is almost down</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.under-cargo">Clear below the honey</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.digs">Match on the sand over the treasure</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.hatches">Match next to a nest</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.hits-crates">Match next to the crates</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.spreads-jam">Match a fruit that lies on jam</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.unlocks">Match the locked fruit</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.cannot-jam">Careful: the next tile could leave you stuck</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.risks-less">Some slides could leave you stuck. Which is safest?</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.keeps-corner">Keep {0} in its corner</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.to-corner">Your biggest tile belongs in a corner</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.never-forced">Don’t let a new tile force {0} out of its corner</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fills-edge">A full edge holds {0} in place</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.makes">You can make {0} now</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.lines-up">Bring two {0}s together</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.staircase">Build a staircase down from the biggest tile</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.frees-cells">Merge to make room</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.readies-pairs">Line up your next merges</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.traps-fewer">Don’t trap small tiles among big ones</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.nears-flag">Steer towards the flag</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.keeps-outside">Keep big tiles at the edge</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.smooths">Keep similar numbers together</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.keeps-order">Keep your tiles in order, big to small</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.frees-gems">You can fill a line with a gem in it</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.cracks-ice">You can fill a line with ice in it</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.empties-board">One piece can empty the board</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.combo">Clear a line to keep the combo going</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-lines">You can fill a line now</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-lines.box">You can fill a box now</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.clears-lines.both">You can fill a line and a box at once</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.nears-gems">Fill up the lines that have gems</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.sets-up-lines">Two pieces together can fill a line</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.sets-up-lines.box">Two pieces together can fill a box</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.sets-up-lines.both">Two pieces together can fill a line and a box</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.room-for-square">Leave room for the big square</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.room-for-bars">Leave room for the long bars</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fewer-holes">Try not to leave tiny holes</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.large-first">Place the biggest piece first</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.snug">Look for a snug fit</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.room-for-shapes">Keep your empty space together</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.fills-line">Build on a line that is nearly full</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.breaks-fruit-crates">Match the fruit on a crate’s label next to it</string>
  <!-- A nudge that does not give the move away. No full stop. -->
  <string name="idea.wins-outright">One move wins. Can you see it?</string>
  <!-- A direction of sliding in 2048. -->
  <string name="way.left">left</string>
  <!-- A direction of sliding in 2048. -->
  <string name="way.right">right</string>
  <!-- A direction of sliding in 2048. -->
  <string name="way.up">up</string>
  <!-- A direction of sliding in 2048. -->
  <string name="way.down">down</string>
  <!-- Under a count of moves of this quality. -->
  <string name="grade.best">Best</string>
  <!-- Under a count of moves of this quality. -->
  <string name="grade.good">Good</string>
  <!-- Under a count of moves of this quality. -->
  <string name="grade.mistake">Mistakes</string>
  <!-- Under a count of moves of this quality. -->
  <string name="grade.blunder">Blunders</string>
  <string name="aim.unknown">Your chances, with careful play</string>
  <string name="aim.win">Chance to win, with careful play</string>
  <plurals name="aim.last">
    <item quantity="one">Chance to last one more move, with careful play</item>
    <item quantity="other">Chance to last {0} more moves, with careful play</item>
  </plurals>
  <string name="aim.score">Chance to reach {0:points}, with careful play</string>
  <string name="aim.gain">Chance of {0:points} in {1:moves}, with careful play</string>
  <!-- {0} more points, and {1} is a rank such as Expert. -->
  <string name="aim.rank">{0} more for {1}</string>
  <string name="aim.best">{0} more to beat your best</string>
  <string name="aim.beyond">Every point is a new best</string>
  <string name="aim.stage.link">Clear the board to reach the next stage</string>
  <string name="aim.stage.match3">Fill the bar for more moves and a higher multiplier</string>
  <string name="aim.ranks">Ranks go by your best run with no undo or hint</string>
  <string name="aim.ranks-helped">This run has had help, so it is listed apart and earns no rank</string>
  <string name="aim.winnable">Could you still win?</string>
  <string name="aim.winnable.link">Could you finish without a shuffle?</string>
  <!-- {0} more points, and {1} is the stage's number. -->
  <string name="aim.moves">Stage {1}: {0} more for extra moves</string>
  <string name="aim.best-alone">{0} more to beat your best unaided</string>
  <!-- {0} more points, and {1} is a score. -->
  <!-- A tab at the bottom of Home. Very short. -->
  <string name="tab.play" first="true">Play</string>
  <!-- A tab at the bottom of Home. Very short. -->
  <string name="tab.daily" first="true">Daily</string>
  <!-- A tab at the bottom of Home. Very short. -->
  <string name="tab.you" first="true">You</string>
  <!-- A tab at the bottom of Home. Very short. -->
  <string name="tab.journey" first="true">Journey</string>
  <string name="you.stars">Stars</string>
  <!-- Days in a row with a daily puzzle finished. -->
  <string name="you.days">Day streak</string>
  <string name="you.collection">Tiles, trophies and achievements</string>
  <string name="you.history">Replay or go on with any game</string>
  <string name="you.stats">Bests, wins and streaks</string>
  <string name="you.settings">Sound, looks and backups</string>
  <string name="you.new">Something new</string>
  <string name="you.players">Share this device, or start afresh</string>
  <string name="you.train">Practise, and learn from your mistakes</string>
  <string name="you.code">Open a game that a friend sent</string>
  <string name="trouble.full">Games can’t be saved just now. What you play is safe until you close Quadrille, and is saved as soon as there is room. Export a backup, or free some space.</string>
  <string name="trouble.loss">Some of your games or results are damaged or missing. Import your last backup to bring them back. Until then you can’t make a new backup, so your good one stays safe.</string>
  <string name="trouble.none">Your games are being saved.</string>
  <string name="trouble.export">Export a backup</string>
  <string name="trouble.import">Import a backup</string>
  <string name="trouble.delete">Delete some games</string>
  <string name="trouble.accept">Go on without them</string>
  <string name="trouble.accept.question">Go on without them?</string>
  <string name="trouble.accept.detail">The warning goes away, and new backups won’t have the missing games. Keep your old backup: you can still import it later.</string>
  <string name="spoiler.question">See the moves?</string>
  <string name="spoiler.this-game">You’ve had no help in this game so far. If you look now, it will count as played with help.</string>
  <string name="spoiler.own-try">You haven’t finished this board yourself. If you look now, your own game will count as played with help.</string>
  <string name="spoiler.coach">The game will not count while the coach’s moves are on the board. If you undo them, it counts as played with help.</string>
  <string name="spoiler.show">Show me</string>
  <string name="spoiler.medley">If the coach plays, the rest of this Medley won’t count.</string>
  <string name="players.about">Up to six can share this device. Each has their own games, stars and settings.</string>
  <string name="players.playing">Playing now</string>
  <string name="players.add">Add a player</string>
  <string name="players.choose">Pick your animal</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.hello">Hello, {0}!</string>
  <string name="players.too-many">Only six players can share a device.</string>
  <string name="players.not-now">That can’t be done while games can’t be saved.</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.changed-elsewhere">The players changed in another window. Hello, {0}!</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.own">{0}’s games</string>
  <string name="players.afresh">Start afresh</string>
  <string name="players.afresh.question">Start afresh?</string>
  <string name="players.afresh.detail">All your games, stars and results are put aside, and you begin with none. You can bring them back here at any time.</string>
  <string name="players.afresh.done">A fresh start!</string>
  <string name="players.aside">Your earlier games and stars are put aside.</string>
  <string name="players.take-back">Bring them back</string>
  <string name="players.take-back.question">Bring back your earlier games?</string>
  <string name="players.take-back.detail">Everything returns as it was. What you have played since is kept too.</string>
  <string name="players.take-back.done">Your games are back</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.remove">Remove {0}</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.remove.question">Remove {0}?</string>
  <!-- {0} is the player's animal, such as Koala. -->
  <string name="players.remove.detail">All of {0}’s games, stars and results leave this device, even those put aside. Only a backup can bring them back.</string>
  <string name="train.mistakes">Your mistakes</string>
  <string name="train.no-mistakes">Review a game, then practise its mistakes here</string>
  <plurals name="train.due">
    <item quantity="one">One mistake is ready for another try</item>
    <item quantity="other">{0} mistakes are ready for another try</item>
  </plurals>
  <plurals name="train.next">
    <item quantity="one">Done for now. The next comes back within a day</item>
    <item quantity="other">Done for now. The next comes back in {0} days</item>
  </plurals>
  <plurals name="train.all-solved">
    <item quantity="one">You’ve solved it</item>
    <item quantity="other">You’ve solved all {0}</item>
  </plurals>
  <!-- Verb: solve a drill. -->
  <string name="train.start">Solve</string>
  <string name="train.course">Course: {0} of {1}</string>
  <!-- {0} is a drill's name. -->
  <string name="train.passed">{0}, passed</string>
  <string name="train.progress">Over time</string>
  <!-- {0} is a percentage with its sign. -->
  <string name="train.accuracy">How well you played. Latest: {0}</string>
  <string name="train.no-accuracy">Review a game to see your accuracy here.</string>
  <!-- {0} is a percentage with its sign. -->
  <string name="train.answers">Right first time. Lately: {0}</string>
  <string name="train.no-answers">Try a drill to see how often you get it right first time.</string>
  <!-- {0} is a game's name, and {1} a move's number. -->
  <string name="drill.mine">{0}, move {1}</string>
  <string name="drill.place">{0} of {1}</string>
  <plurals name="drill.moves-left">
    <item quantity="one">1 move left</item>
    <item quantity="other">{0} moves left</item>
  </plurals>
  <string name="drill.find-better">You went wrong here. Can you find a better move?</string>
  <!-- {0} is a sentence. -->
  <string name="drill.right">Correct! {0}</string>
  <string name="drill.as-good">Correct! That’s as good as my move</string>
  <!-- {0} is a sentence. -->
  <string name="drill.wrong">Try again. {0}</string>
  <string name="drill.same-again">That’s what you played last time. Try another</string>
  <string name="drill.dead-board">That leads to a dead end. Try again</string>
  <string name="drill.dead-tray">Then the other pieces won’t all fit. Try again</string>
  <string name="drill.loses">You can’t win after that. Try again</string>
  <string name="drill.next">Next</string>
  <string name="drill.skip">Skip</string>
  <string name="drill.done">Done</string>
  <string name="drill.unreadable">This version can’t open these drills</string>
  <string name="drill.nearly">Good, and another move does even better</string>
  <!-- The short name of a drill. -->
  <string name="course.link.last-of-kind">The last two</string>
  <!-- The short name of a drill. -->
  <string name="course.link.frees-tiles">Blockers first</string>
  <!-- The short name of a drill. -->
  <string name="course.link.finishes-kind">All four</string>
  <!-- The short name of a drill. -->
  <string name="course.link.opens-pairs">Keep choices open</string>
  <!-- The short name of a drill. -->
  <string name="course.link.falls-together">Picture the fall</string>
  <!-- The short name of a drill. -->
  <string name="course.link.stays-winnable">Dead ends</string>
  <!-- The short name of a drill. -->
  <string name="course.link.thaws">Thaw early</string>
  <!-- The short name of a drill. -->
  <string name="course.link.opens-gates">Open the gates</string>
  <!-- The short name of a drill. -->
  <string name="course.link.frees-keys">Dig out the keys</string>
  <!-- The short name of a drill. -->
  <string name="course.link.rescues">Cages first</string>
  <!-- The short name of a drill. -->
  <string name="course.link.frees-hearts">One pair away</string>
  <!-- The short name of a drill. -->
  <string name="course.link.clears-way">Tunnel through</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.makes-stripe">Four in a row</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.makes-bomb">An L or a T</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.makes-bee">A square of four</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.makes-rainbow">Five in a row</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.pairs-specials">Two at once</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.sets-up-special">One swap ahead</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.cascades">Cascades</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.collects">Mind the goal</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.clears-jelly">On the jelly</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.hits-crates">Along the crates</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.under-cargo">Under the honey</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.cuts-ivy">Cut the ivy</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.spreads-jam">Spread the jam</string>
  <!-- The short name of a drill. -->
  <string name="course.match3.hatches">Beside the nest</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.to-corner">Into the corner</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.keeps-corner">Keep the corner</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.lines-up">Line them up</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.frees-cells">Make room</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.fills-edge">A full edge</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.staircase">The staircase</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.traps-fewer">No trapped tiles</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.readies-pairs">Prepare merges</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.cannot-jam">The last free cell</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.thaws">Break the ice</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.clears-lines">Clear a line</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.sets-up-lines">Two for a line</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.snug">A snug fit</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.fewer-holes">No small holes</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.room-for-square">The big square</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.room-for-bars">The long bars</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.fits-tray">The whole tray</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.empties-board">A clean sweep</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.frees-gems">Free the gems</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.nears-gems">Build on the gems</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.cracks-ice">Crack the ice</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.keeps-outside">Big tiles outside</string>
  <!-- The short name of a drill. -->
  <string name="course.2048.risks-less">The smaller risk</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.large-first">Big pieces first</string>
  <!-- The short name of a drill. -->
  <string name="course.blocks.room-for-shapes">Room for anything</string>
  <string name="teach.link.last-of-kind">When tiles don’t fall, the last two of a kind are always safe to link.</string>
  <string name="teach.link.frees-tiles">Some pairs stand in the way of others. Take the pair that frees the most.</string>
  <string name="teach.link.finishes-kind">If the other two of a kind can link right after, you can’t go wrong.</string>
  <string name="teach.link.opens-pairs">The more pairs you leave to link, the less likely you are to get stuck.</string>
  <string name="teach.link.falls-together">Tiles move when a pair goes. Choose the pair that brings matches together.</string>
  <string name="teach.link.stays-winnable">A pair that links now may trap the rest. Look at what it leaves behind.</string>
  <string name="teach.link.thaws">Ice thaws when you link a tile next to it. Do that before those tiles run out.</string>
  <string name="teach.link.opens-gates">When two keys link, take them: every path gets easier.</string>
  <string name="teach.link.frees-keys">Clear what stands between two keys before the easy pairs run out.</string>
  <string name="teach.link.rescues">You have few moves, and only the cages count. Link them when you can.</string>
  <string name="teach.link.frees-hearts">Find the one pair that keeps two cages apart.</string>
  <string name="teach.link.clears-way">Spend each move on a tile that lies between the cages.</string>
  <string name="teach.match3.makes-stripe">Four in a row make a striped fruit. Look for one before you take a three.</string>
  <string name="teach.match3.makes-bomb">Match in an L or a T to make a bomb.</string>
  <string name="teach.match3.makes-bee">A square of four makes a bee, which flies to what you need.</string>
  <string name="teach.match3.makes-rainbow">Five in a row make a rainbow, the strongest special.</string>
  <string name="teach.match3.pairs-specials">Swap two specials with each other: together they clear far more.</string>
  <string name="teach.match3.sets-up-special">A plain match can drop fruit into place for a special.</string>
  <string name="teach.match3.cascades">If falling fruit lines up, it clears without using a move.</string>
  <string name="teach.match3.collects">Go for what your goal asks for. That’s how you win.</string>
  <string name="teach.match3.clears-jelly">Choose the match that lies on the most jelly.</string>
  <string name="teach.match3.hits-crates">One match can hit several crates if it runs alongside them.</string>
  <string name="teach.match3.under-cargo">Honey sinks only when fruit below it goes.</string>
  <string name="teach.match3.cuts-ivy">Ivy grows on any move where you don’t cut it.</string>
  <string name="teach.match3.spreads-jam">If one fruit in a match is on jam, the jam spreads under them all.</string>
  <string name="teach.match3.hatches">Each match beside a nest hatches a chick.</string>
  <string name="teach.2048.to-corner">In a corner, your biggest tile is in nobody’s way.</string>
  <string name="teach.2048.keeps-corner">Once the biggest tile leaves its corner, a small one may take its place.</string>
  <string name="teach.2048.lines-up">Bring two equal tiles together now, to merge them next.</string>
  <string name="teach.2048.frees-cells">On a crowded board, the slide that merges most buys time.</string>
  <string name="teach.2048.fills-edge">A full row with nothing to merge can’t slide along, so it holds your biggest tile in place.</string>
  <string name="teach.2048.staircase">Line tiles up like 64, 32, 16, and one merge leads to the next.</string>
  <string name="teach.2048.traps-fewer">A small tile stuck among big ones can’t merge, and just takes up room.</string>
  <string name="teach.2048.readies-pairs">Leave equal tiles side by side, ready for the next slide.</string>
  <string name="teach.2048.cannot-jam">When the board is nearly full, ask: what if a 2 comes? What if a 4?</string>
  <string name="teach.2048.thaws">A frozen tile stays put until you slide the same number into it.</string>
  <string name="teach.blocks.clears-lines">Fill a row or column and it clears, giving you room again.</string>
  <string name="teach.blocks.sets-up-lines">Plan your pieces together: one sets up a line, and the next fills it.</string>
  <string name="teach.blocks.snug">Tuck pieces in tightly to keep your empty space together.</string>
  <string name="teach.blocks.fewer-holes">Only the tiniest piece fits a tiny hole, and it rarely comes.</string>
  <string name="teach.blocks.room-for-square">Keep a 3 × 3 space free for the big square.</string>
  <string name="teach.blocks.room-for-bars">Keep five free cells in a row, both across and down.</string>
  <string name="teach.blocks.fits-tray">Find a place for every piece before you drop the first.</string>
  <string name="teach.blocks.empties-board">With few blocks left, look for the piece that clears them all.</string>
  <string name="teach.blocks.frees-gems">A gem comes free when its row or column is cleared.</string>
  <string name="teach.blocks.nears-gems">You have few pieces, so put each in a line with a gem.</string>
  <string name="teach.blocks.cracks-ice">An icy block has to be cleared twice, so start on it early.</string>
  <string name="teach.2048.keeps-outside">A big tile in the middle splits the board. Along an edge it blocks less.</string>
  <string name="teach.2048.risks-less">When no slide is safe, pick the one least likely to leave you stuck.</string>
  <string name="teach.blocks.large-first">Small pieces fit almost anywhere, so place the big one first.</string>
  <string name="teach.blocks.room-for-shapes">You can’t know what’s coming, so leave room for as many shapes as you can.</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.monday">Monday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.tuesday">Tuesday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.wednesday">Wednesday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.thursday">Thursday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.friday">Friday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.saturday">Saturday’s four</string>
  <!-- The four daily puzzles of that day. -->
  <string name="four.sunday">Sunday’s four</string>
  <string name="done.monday">Monday, done!</string>
  <string name="done.tuesday">Tuesday, done!</string>
  <string name="done.wednesday">Wednesday, done!</string>
  <string name="done.thursday">Thursday, done!</string>
  <string name="done.friday">Friday, done!</string>
  <string name="done.saturday">Saturday, done!</string>
  <string name="done.sunday">Sunday, done!</string>
  <!-- Under the number of days in a row. -->
  <plurals name="done.streak">
    <item quantity="one">day running</item>
    <item quantity="other">days running</item>
  </plurals>
  <string name="tomorrow.title">Tomorrow</string>
  <string name="tomorrow.monday">A gentle Monday</string>
  <string name="tomorrow.tuesday">A Tuesday of crates</string>
  <string name="tomorrow.wednesday">A Wednesday on the move</string>
  <string name="tomorrow.thursday">An icy Thursday</string>
  <string name="tomorrow.friday">A Friday of keys and bees</string>
  <string name="tomorrow.saturday">Saturday, the hardest day</string>
  <string name="tomorrow.sunday">A Sunday of fireworks</string>
  <plurals name="tomorrow.wait">
    <item quantity="one">New boards within the hour</item>
    <item quantity="other">New boards in {0} hours</item>
  </plurals>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.monday">An easy shape</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.tuesday">Stones in the way</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.wednesday">Tiles fall</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.thursday">Ice</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.friday">Keys and gates</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.saturday">Ice and a whirl</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.link.sunday">Tiles gather</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.monday">Jelly</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.tuesday">Crates</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.wednesday">Fruit on a stream</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.thursday">Buried treasure</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.friday">Bees</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.saturday">Ivy and locks</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.match3.sunday">Fireworks</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.monday">A tall sprint</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.tuesday">A crowded sprint</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.wednesday">Sprint on ice</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.thursday">Round a stone</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.friday">Four pillars</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.saturday">Stone and ice</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.2048.sunday">Big numbers</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.monday">Pieces rotate</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.tuesday">Gems</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.wednesday">Nine boxes</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.thursday">Ice</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.friday">Boxes and gems</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.saturday">Small and icy</string>
  <!-- What is special about that day's puzzle. -->
  <string name="twist.blocks.sunday">A big board</string>
  <string name="medal.bronze">Bronze</string>
  <string name="medal.silver">Silver</string>
  <string name="medal.gold">Gold</string>
  <string name="reached.bronze">That’s bronze! On to silver</string>
  <string name="reached.silver">That’s silver! On to gold</string>
  <string name="reached.gold">That’s gold! Now finish it off</string>
  <string name="reached.best">That’s a new best! Keep going</string>
  <string name="reached.rank">A new rank: {0}!</string>
  <!-- {0} is the stage's number, {1} a world's name, and {2} its rewards. -->
  <string name="reached.stage">Stage {0}: {1}! {2}</string>
  <string name="reached.best-alone">That’s your best unaided! Keep going</string>
  <string name="reached.multiplier">Points ×{0}</string>
  <string name="reached.shuffle">+1 shuffle</string>
  <plurals name="reached.moves">
    <item quantity="one">+1 move</item>
    <item quantity="other">+{0} moves</item>
  </plurals>
  <plurals name="trophy.days">
    <item quantity="one">{0} of {1} days</item>
    <item quantity="other">{0} of {1} days</item>
  </plurals>
  <string name="trophy.how">Finish one puzzle for each day to win this trophy. You can go back to days you missed.</string>
  <string name="trophy.won">A full month! The trophy is in your collection.</string>
  <string name="trophy.about">Finish one daily puzzle for each day of a month to win its trophy.</string>
  <!-- {0} is a month and year. -->
  <string name="trophy.of">Trophy for {0}</string>
  <!-- {0} is a score, or the name of a rival. -->
  <string name="helped.assisted">{0} (with help)</string>
  <!-- {0} is a score, or the name of a rival. -->
  <string name="helped.coach">{0} (coach played)</string>
  <!-- {0} is a score, or the name of a rival. -->
  <string name="helped.shared">{0} (someone else’s game)</string>
  <!-- {0} is a score, or the name of a rival. -->
  <string name="helped.unknown">{0} (may have had help)</string>
  <!-- {0} is a score, or the name of a rival. -->
  <string name="helped.later">{0} (later try)</string>
  <string name="race.invite">Race a friend</string>
  <string name="race.my-best">Race my best</string>
  <string name="race.this">Race this game</string>
  <string name="race.side-by-side">Side by side</string>
  <string name="race.rematch">Rematch</string>
  <string name="race.send-rematch">Send a rematch</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.summary">Your friend plays this same board, and tries to beat your {0}</string>
  <string name="race.share-link">Share link</string>
  <string name="race.share-code">Share code</string>
  <string name="race.qr">QR code</string>
  <string name="race.scan-link">Or let your friend scan this with their camera.</string>
  <string name="race.scan-code">Or let your friend scan this, copy what it says, and choose Paste a code in Quadrille.</string>
  <string name="race.scan-deal">This game is too long for a QR code, so this one has its board and your score to beat. The button sends the whole race.</string>
  <string name="race.no-qr">This board is too large for a QR code. The button sends the whole race.</string>
  <string name="race.you">You</string>
  <string name="race.friend">Friend</string>
  <!-- The player's own best game, as a rival. -->
  <string name="race.own">Your best</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.challenge">A race! Your friend made {0} in {1:moves}</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.challenge-own">Race your best: {0} in {1:moves}</string>
  <!-- {0} is a number of points. -->
  <string name="race.ahead">{0} ahead</string>
  <!-- {0} is a number of points. -->
  <string name="race.behind">{0} behind</string>
  <!-- The two scores are equal. -->
  <string name="race.level">Even</string>
  <string name="race.place">Move {0} of {1}</string>
  <string name="race.tied">It’s a tie!</string>
  <!-- {0} is a number of points. -->
  <string name="race.won-by">You finished {0} ahead</string>
  <!-- {0} is a number of points. -->
  <string name="race.lost-by">You finished {0} behind</string>
  <string name="race.won-alone">Only you met the goal</string>
  <string name="race.lost-alone">Only your rival met the goal</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.summary-so-far">Your friend gets {1:moves} on this same board to beat your {0}</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.challenge-so-far">A race to move {1}! Your friend made {0}</string>
  <!-- Joins two sentences, of which the first has no full stop. -->
  <string name="race.challenge-and">{0}. {1}</string>
  <string name="race.is-daily">It counts as your daily too</string>
  <!-- {0} is a date. -->
  <string name="race.is-daily-of">It counts as your daily for {0} too</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.earlier">You’ve played it before, and made {0}</string>
  <!-- {0} is a score, and {1} a number of moves. -->
  <string name="race.summary-unplayed">Your friend gets this same board. Play first if you want them to race your moves</string>
  <string name="ios.heading">Keep your games</string>
  <string name="ios.install">Safari deletes the games in a tab after a week without a visit. To keep them, tap Share and then Add to Home Screen, and play from there.</string>
  <string name="ios.carry-over">That copy starts empty, so export a backup here and import it in its Settings.</string>
  <!-- Shown once to a player who had an earlier release of the game. -->
  <string name="news.heading">Welcome back</string>
  <!-- Journey and You are tabs, and Other modes and Train are buttons. Call them as those strings do. -->
  <string name="news.detail">All your games and stars are here. The levels now lie on one path, under Journey. The old Classics are now One Board, Zen and Tricky Pieces: press Modes in a game. Train is under You. The Medley and the Workshop are new.</string>
  <!-- Joins two sentences, of which the first has no full stop. -->
  <string name="two-sentences">{0}. {1}</string>
  <!-- Fills a blank in "Win for …". -->
  <string name="stake.stars.1">a star</string>
  <!-- Fills a blank in "Win for …". -->
  <string name="stake.stars.2">two stars</string>
  <!-- Fills a blank in "Win for …". -->
  <string name="stake.stars.3">three stars</string>
  <!-- The blank after "for" is one of the stake.stars strings. -->
  <plurals name="stake.spare">
    <item quantity="one">Win with this move for {1}</item>
    <item quantity="other">Win in {0} more moves for {1}</item>
  </plurals>
  <plurals name="stake.chain">
    <item quantity="one">Link {0} pairs of one kind in a row for a star</item>
    <item quantity="other">Link {0} pairs of one kind in a row for a star</item>
  </plurals>
  <string name="stake.score">{0:points} more for a star</string>
  <!-- The blank after "for" is one of the stake.stars strings. -->
  <string name="stake.no-shuffle">Win without a shuffle for {0}</string>
  <!-- The blank after "for" is one of the stake.stars strings. -->
  <string name="stake.win">Win for {0}</string>
  <!-- {0} more points. -->
  <string name="stake.bronze">{0} more for bronze</string>
  <!-- {0} more points. -->
  <string name="stake.silver">{0} more for silver</string>
  <!-- {0} more points. -->
  <string name="stake.gold">{0} more for gold</string>
  <string name="stake.all-medals">Gold is yours!</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="highlight.first">Your first {0}</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="highlight.first.cheer">Your first {0}!</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="highlight.tile">Largest tile: {0}</string>
  <!-- {0} is a tile's number in 2048. -->
  <string name="highlight.tile.cheer">You made {0}!</string>
  <plurals name="highlight.moves">
    <item quantity="one">in {0:moves}</item>
    <item quantity="other">in {0:moves}</item>
  </plurals>
  <string name="highlight.combo">Longest combo: ×{0}</string>
  <string name="highlight.combo.cheer">A combo of ×{0}!</string>
  <string name="highlight.chain">Longest chain: ×{0}</string>
  <string name="highlight.chain.cheer">A chain of ×{0}!</string>
  <string name="highlight.cascade">Longest cascade: ×{0}</string>
  <string name="highlight.cascade.cheer">A cascade of ×{0}!</string>
  <plurals name="made.boards">
    <item quantity="one">1 board cleared</item>
    <item quantity="other">{0} boards cleared</item>
  </plurals>
  <plurals name="left.pairs">
    <item quantity="one">1 pair left</item>
    <item quantity="other">{0} pairs left</item>
  </plurals>
  <plurals name="left.rescue">
    <item quantity="one">{0} still to set free</item>
    <item quantity="other">{0} still to set free</item>
  </plurals>
  <plurals name="left.jelly">
    <item quantity="one">{0} jelly left</item>
    <item quantity="other">{0} jelly left</item>
  </plurals>
  <plurals name="left.crates">
    <item quantity="one">1 crate left</item>
    <item quantity="other">{0} crates left</item>
  </plurals>
  <plurals name="left.fruit-crates">
    <item quantity="one">1 fruit crate left</item>
    <item quantity="other">{0} fruit crates left</item>
  </plurals>
  <plurals name="left.cargo">
    <item quantity="one">1 honey pot still to bring down</item>
    <item quantity="other">{0} honey pots still to bring down</item>
  </plurals>
  <plurals name="left.ivy">
    <item quantity="one">{0} ivy left</item>
    <item quantity="other">{0} ivy left</item>
  </plurals>
  <plurals name="left.treasure">
    <item quantity="one">1 chest is still buried</item>
    <item quantity="other">{0} chests are still buried</item>
  </plurals>
  <plurals name="left.jam">
    <item quantity="one">1 cell still has no jam</item>
    <item quantity="other">{0} cells still have no jam</item>
  </plurals>
  <plurals name="left.gems">
    <item quantity="one">1 diamond left</item>
    <item quantity="other">{0} diamonds left</item>
  </plurals>
  <plurals name="left.ice">
    <item quantity="one">1 tile is still frozen</item>
    <item quantity="other">{0} tiles are still frozen</item>
  </plurals>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.link">Link these two</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.match3">Swap these two</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.blocks">Put this piece here</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.fox">Link these foxes</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.frog">Link these frogs</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.panda">Link these pandas</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.chick">Link these chicks</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.pig">Link these pigs</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.whale">Link these whales</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.octopus">Link these octopuses</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.crab">Link these crabs</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.owl">Link these owls</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.bear">Link these bears</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.rabbit">Link these rabbits</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.cat">Link these cats</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.bee">Link these bees</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.penguin">Link these penguins</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.turtle">Link these turtles</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.lion">Link these lions</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.elephant">Link these elephants</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.cow">Link these cows</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.sheep">Link these sheep</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.dog">Link these dogs</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.mouse">Link these mice</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.tiger">Link these tigers</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.monkey">Link these monkeys</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.koala">Link these koalas</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.butterfly">Link these butterflies</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.giraffe">Link these giraffes</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.ladybird">Link these ladybirds</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.snail">Link these snails</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.bat">Link these bats</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.flamingo">Link these flamingos</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.starfish">Link these starfish</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.zebra">Link these zebras</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.snake">Link these snakes</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.toucan">Link these toucans</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.hedgehog">Link these hedgehogs</string>
  <!-- A hint, which points at the tiles. -->
  <string name="ask.fish">Link these fish</string>
  <string name="piece.link">Tap it and one just like it. They link if a clear path joins them in two turns or fewer</string>
  <string name="piece.match3">Swap it with a neighbour to line up three of a kind</string>
  <string name="piece.2048">Slide it into a tile with the same number, and they merge</string>
  <string name="piece.blocks">It clears when its row or column is full. Its colour doesn’t matter</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.piece.2048">Number tile</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.piece.blocks">Block</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stone">Stone</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.2048-stone">Stone</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.chain">Chain</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.jelly">Jelly</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.jelly.jj">Double jelly</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.crate">Crate</string>
  <!-- Noun. -->
  <string name="thing.lock">Lock</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.cargo">Honey</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stripe">Striped fruit</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.bomb">Bomb</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.rainbow">Rainbow</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gems">Gem</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.bonus-gems">Gem</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gem-pieces">Gems on pieces</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.rotate">Turning pieces</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.boxes">Boxes</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.rush">Against the clock</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.rescue">Rescue</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gate">Keys and gates</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.link-ice">Ice</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.link-stages">Stages</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.link-shuffles">Shuffles</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.2048-ice">Ice</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.blocks-ice">Ice</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.square">Making bees</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.bee">Bee</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.ivy">Ivy</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.fruit-crate">Fruit crate</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.nest">Nest</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.burrow">Burrow</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.burrow.i">Way into burrow {0}</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.burrow.o">Way out of burrow {0}</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stream">Stream</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stream.&gt;">Stream to the right</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stream.&lt;">Stream to the left</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stream.^">Stream upward</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.stream._">Stream downward</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.treasure">Treasure</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.sand">Sand</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.sand.ss">Deep sand</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.jam">Jam</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.place">Flag</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.single">One tile</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.spawns">Tiles to come</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.sprint">Sprint</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.combo">Combo</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.upcoming">Pieces to come</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gravity">Gravity</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gravity-apart">Gravity</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gravity-together">Gravity</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.gravity-cycle">Gravity</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.rush-gravity">Gravity</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.ladder.rule">Your biggest tiles</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.race-bar.rule">The race</string>
  <!-- The name of something on a board, as a heading. -->
  <string name="thing.purse">Spare moves</string>
  <string name="easy.question">Make it easy to see?</string>
  <string name="easy.detail">You get the largest text, plain floors, and Classics with fewer, bigger tiles. You can change this in Settings.</string>
  <string name="easy.accept">Yes, please</string>
  <string name="easy.decline">No, thanks</string>
  <string name="ladder.rule">The bright one is the biggest you’ve made. The next ones are what to aim for</string>
  <string name="race-bar.rule">Who is ahead after the same number of moves</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.carriage">the gold carriage</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.dragon">Dragon</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.fountain">the fountain</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.gatehouse">the gatehouse</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.keep">the great keep</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.rose-arch">the rose arch</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.rose-tower">the rose tower</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.star-tower">the star tower</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.swan">Swan</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.tent">the jousting tent</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.unicorn">Unicorn</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.castle.walls">the castle wall</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.balloon">the balloon</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.bazaar">the bazaar</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.cactus-garden">the cactus garden</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.camel">Camel</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.domed-house">the domed house</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.fennec">Fennec</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.meerkat">Meerkat</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.oasis">the oasis</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.palace">the palace</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.pyramid">the pyramid</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.tent">the tent</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.dunes.well">the well</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.barn">the barn</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.beehive">the beehive</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.bridge">the bridge</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.cottage">the cottage</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.duck">Duck</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.flower-bed" first="true">the flower bed</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.lamb">Lamb</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.orchard">the orchard</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.rabbit">Rabbit</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.tree-house">the tree house</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.well">the well</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.meadow.windmill">the windmill</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.campfire">the campfire</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.hedgehog">Hedgehog</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.lanterns">the lanterns</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.moon-boat">the moon boat</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.moon-bridge">the moon bridge</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.moon-rabbit">Moon Rabbit</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.mushrooms">the mushrooms</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.observatory">the observatory</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.red-panda">Red Panda</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.tea-house">the tea house</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.tent">the tent</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.night-hills.tree-house">the tree house</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.beach-huts">the beach huts</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.big-wheel">the big wheel</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.crab">Crab</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.ice-cream-cart">the ice-cream cart</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.jetty">the jetty</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.lighthouse">the lighthouse</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.lookout">the lookout</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.parasol">the parasol</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.puffin">Puffin</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.sailing-boat">the sailing boat</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.sandcastle">the sandcastle</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.shore.seal">Seal</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.cable-car">the cable car</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.chalet">the chalet</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.cocoa-stall">the cocoa stall</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.great-fir">the great fir tree</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.husky">Husky</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.ice-palace">the ice palace</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.igloo">the igloo</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.polar-bear">Polar Bear</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.reindeer">Reindeer</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.skating-pond">the skating pond</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.sledge">the sledge</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.snow.snowman">the snowman</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.alien">Little Alien</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.carousel">the carousel</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.crystals">the crystal garden</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.dish">the radio dish</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.flag">the flag</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.greenhouse">the greenhouse</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.moon-base">the moon base</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.rocket">the rocket</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.rover">the rover</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.solar-panels">the solar panels</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.space-mouse">Space Mouse</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.space.space-pup">Space Pup</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.bakery">the bakery</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.bench">the lamp and bench</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.carousel">the carousel</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.clock-tower">the clock tower</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.duckling">Duckling</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.flower-stall">the flower stall</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.fountain">the fountain</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.houses">the tall houses</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.ice-cream">the ice-cream shop</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.mouse">Mouse</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.puppy">Puppy</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.town.tram">the tram</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.skip">Skip</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.map">See the map</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.hello">Hello!</string>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <plurals name="village.gained">
    <item quantity="one">Your stars have built something!</item>
    <item quantity="other">Your stars have built {0} things!</item>
  </plurals>
  <!-- What is built fills "You built …" and "… more stars build …". An animal's is a name with a capital, and fills "… has moved in". -->
  <string name="village.crown">the crown</string>
  <!-- {1} is one of the village strings. -->
  <string name="built.thing">You built {1}!</string>
  <!-- {1} is one of the village strings. -->
  <string name="built.animal">{1} has moved in!</string>
  <string name="built.crown">Every star! Your host is crowned</string>
  <!-- {0} is a whole sentence, and {1} the number of further things built. -->
  <string name="built.more">{0} And {1} more!</string>
  <!-- {0} is a number of stars, and {1} one of the village strings. -->
  <plurals name="wanted.thing" first="true">
    <item quantity="one">1 more star builds {1}</item>
    <item quantity="other">{0} more stars build {1}</item>
  </plurals>
  <!-- {0} is a number of stars, and {1} one of the village strings. -->
  <plurals name="wanted.animal" first="true">
    <item quantity="one">1 more star brings {1}</item>
    <item quantity="other">{0} more stars bring {1}</item>
  </plurals>
  <plurals name="wanted.crown" first="true">
    <item quantity="one">1 more star crowns your host</item>
    <item quantity="other">{0} more stars crown your host</item>
  </plurals>
  <string name="wanted.nothing" first="true">This village is complete</string>
  <!-- {0} is one of the village strings. -->
  <string name="wanted.any-win" first="true">Your next win here brings {0}</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.0">Newcomer</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.1">Apprentice</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.2">Explorer</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.3">Adept</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.4">Expert</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.5">Master</string>
  <!-- A player's rank, from lowest to highest. -->
  <string name="rank.6">Legend</string>
  <string name="rank.yours">Your rank: {0}</string>
  <string name="top-ten.empty">Your ten best runs with no undo or hint will stand here.</string>
  <string name="top-ten.ranks">Ranks</string>
  <string name="top-ten.helped">With help</string>
  <string name="top-ten.before-help">What a run scored before its first undo or hint still counts as unaided.</string>
  <string name="bar.stage">Stage {0}</string>
  <string name="probably.joins-specials">This probably puts two specials side by side</string>
  <string name="probably.sets-up-special">After this, your next swap can probably make a special</string>
  <string name="probably.saves-specials">This probably saves your specials for later</string>
  <string name="probably.sets-up-goal">This and your next swap can probably collect {0} for your goals</string>
  <string name="probably.opens-swaps">This probably leaves you plenty of swaps</string>
  <string name="probably.traps-fewer">This way probably traps fewer small tiles</string>
  <string name="probably.keeps-outside">This way your bigger tiles probably stay nearer the edge</string>
  <string name="probably.smooths">This way, neighbours are probably closer in size</string>
  <string name="probably.keeps-order">This way probably keeps your tiles in better order</string>
  <!-- Said of a move that was nearly the best. {0} is a count. -->
  <string name="nearly.frees-gems">Good, and another move frees {0}</string>
  <!-- Said of a move that was nearly the best. {0} is a count. -->
  <string name="nearly.clears-lines">Good, and another move clears {0}</string>
  <!-- Said of a move that was nearly the best. {0} is a count. -->
  <plurals name="nearly.clears-jelly">
    <item quantity="one">Good, and another move clears {0} layers</item>
    <item quantity="other">Good, and another move clears {0} layers</item>
  </plurals>
  <!-- Said of a move that was nearly the best. {0} is a count. -->
  <string name="nearly.collects">Good, and another move collects {0}</string>
  <!-- Said of a move that was nearly the best. {0} is a count. -->
  <string name="nearly.frees-tiles">Good, and another move frees {0}</string>
  <!-- A level's difficulty, from 1 to 5. One short word. -->
  <string name="difficulty.1">Gentle</string>
  <!-- A level's difficulty, from 1 to 5. One short word. -->
  <string name="difficulty.2">Easy</string>
  <!-- A level's difficulty, from 1 to 5. One short word. -->
  <string name="difficulty.3">Tricky</string>
  <!-- A level's difficulty, from 1 to 5. One short word. -->
  <string name="difficulty.4">Hard</string>
  <!-- A level's difficulty, from 1 to 5. One short word. -->
  <string name="difficulty.5">Fierce</string>
  <string name="surprise.title">Surprise me</string>
  <string name="surprise.about">A brand new level, made for you on the spot. It can always be won with three stars.</string>
  <string name="surprise.another">Another surprise</string>
  <string name="surprise.another-short">Another</string>
  <string name="medley.moves-rule">This board’s own moves. Those you save become spare moves, and after them each move costs a spare one</string>
  <!-- {0} is a button's name, and {1} the spare moves that it costs. -->
  <string name="medley.costs">{0}, costs {1}</string>
  <!-- {0} is a world's name. -->
  <string name="medley.finale-of" first="true">Finale: {0}</string>
  <string name="medley.board">Board {0}</string>
  <string name="medley.board-of">Board {0} of {1}</string>
  <string name="medley.board-best">Board {0} · your best is {1}</string>
  <string name="medley.board-rival">Board {0} · your friend won {1}</string>
  <string name="medley.board-ahead">Board {0} · a new record</string>
  <string name="medley.from-purse">Each move now costs a spare one</string>
  <string name="medley.no-hint">You don’t have enough spare moves for a hint</string>
  <string name="medley.choose">Choose the next board</string>
  <string name="medley.next">Next up</string>
  <!-- Said of a board. -->
  <string name="medley.gentle">gentle</string>
  <!-- Said of a board. -->
  <string name="medley.hard">hard</string>
  <!-- Follows a goal: "clear the jelly in 9 moves". -->
  <plurals name="medley.allowance">
    <item quantity="one">in 1 move</item>
    <item quantity="other">in {0} moves</item>
  </plurals>
  <plurals name="medley.pays">
    <item quantity="one">Win: +1 move</item>
    <item quantity="other">Win: +{0} moves</item>
  </plurals>
  <string name="medley.spare-moves">Spare moves</string>
  <string name="medley.gain">+{0} from the last board</string>
  <plurals name="medley.loss">
    <item quantity="one">{0} paid to give up</item>
    <item quantity="other">{0} paid to give up</item>
  </plurals>
  <string name="medley.purse-full">That’s all you can carry</string>
  <string name="medley.saved-moves">Moves you save come with you</string>
  <string name="medley.give-up">Give up</string>
  <string name="medley.give-up.question">Give this board up?</string>
  <plurals name="medley.give-up.detail">
    <item quantity="one">That costs {0} spare moves. Then you choose the next board.</item>
    <item quantity="other">That costs {0} spare moves. Then you choose the next board.</item>
  </plurals>
  <string name="medley.end">End Medley</string>
  <string name="medley.end.question">End this Medley?</string>
  <string name="medley.end.run">Giving a board up costs {0} spare moves, and you have fewer. The boards you won still count.</string>
  <string name="medley.end.finale">A finale’s boards must all be won. You can try it again at any time.</string>
  <string name="medley.new">New Medley</string>
  <string name="medley.purse-empty">No spare moves left</string>
  <string name="medley.over">The Medley is over</string>
  <string name="medley.finale-won">Finale won!</string>
  <!-- Under a number. -->
  <string name="medley.boards-won">boards won</string>
  <!-- Under the number 1. -->
  <string name="medley.board-won">board won</string>
  <string name="medley.best">Your best is {0}</string>
  <string name="workshop.title" first="true">Workshop</string>
  <string name="workshop.new">Make a level</string>
  <!-- {0} is a game's name. -->
  <string name="workshop.new-of">New {0} level</string>
  <string name="workshop.how-to-begin">What would you like to start from?</string>
  <string name="workshop.from-nothing">An empty board</string>
  <string name="workshop.from-surprise">A surprise</string>
  <string name="workshop.from-path">A level of the Journey</string>
  <string name="workshop.pick-level">Pick a level</string>
  <string name="workshop.open-file">Open a file</string>
  <string name="workshop.yours">Your levels</string>
  <string name="workshop.empty">The levels you make, and those that friends send you, are kept here.</string>
  <string name="workshop.nameless">My level</string>
  <string name="workshop.delete">Delete {0}</string>
  <string name="workshop.delete-question">Delete this level?</string>
  <string name="workshop.delete-detail">“{0}” will be gone from your Workshop. Games of it stay in History.</string>
  <string name="workshop.not-opened">That level wasn’t opened</string>
  <string name="workshop.file-too-large">A file may have at most {0} levels, and {1} MiB.</string>
  <!-- {1} quotes the file’s own keys, and so is always in English. Say that in your language. -->
  <string name="workshop.file-faulty">Line {0}: {1}</string>
  <string name="workshop.back-to">Back to the Workshop</string>
  <string name="workshop.open-in">Open in the Workshop</string>
  <string name="workshop.proved">Your win proves this level, so now you can send it.</string>
  <!-- A narrow button that opens a level's goals, size and name. -->
  <string name="workshop.details">Details</string>
  <string name="workshop.try">Try it</string>
  <string name="workshop.send">Send</string>
  <string name="workshop.send-title">Send your level</string>
  <string name="workshop.no-qr">This level is too large for a QR code. The button sends all of it.</string>
  <!-- {0} is a whole sentence. -->
  <string name="workshop.cannot-try">Not yet. {0}</string>
  <!-- {0} is a whole sentence. -->
  <string name="workshop.cannot-send">Only a level that can be won is sent. {0}</string>
  <!-- Strokes are repeated as in a mirror. -->
  <string name="workshop.mirror-off">Mirror: off</string>
  <!-- Strokes are repeated as in a mirror. -->
  <string name="workshop.mirror-across">Mirror: left and right</string>
  <!-- Strokes are repeated as in a mirror. -->
  <string name="workshop.mirror-four">Mirror: four ways</string>
  <!-- {0} is a brush's name. -->
  <string name="workshop.more-kinds">{0} · press it for more kinds</string>
  <!-- {0} is a brush's name. -->
  <string name="workshop.choose-kind">{0}: which kind?</string>
  <string name="workshop.more-brushes">More brushes</string>
  <string name="workshop.faulty-cell">needs mending</string>
  <string name="workshop.name">Name</string>
  <plurals name="workshop.name-limit">
    <item quantity="one">A name has at most {0} characters.</item>
    <item quantity="other">A name has at most {0} characters.</item>
  </plurals>
  <!-- The space key. -->
  <string name="workshop.space">Space</string>
  <!-- The keys for typing a level's name: this language's small letters in their order, with no spaces. Digits are added. Keep a to z if its writing needs an input method. -->
  <string name="workshop.keys">abcdefghijklmnopqrstuvwxyz</string>
  <string name="workshop.erase">Erase</string>
  <string name="workshop.done">Done</string>
  <string name="workshop.goals">To win</string>
  <string name="workshop.no-goals">There is no goal yet.</string>
  <string name="workshop.no-goals.link">Clear the board. For a rescue, paint a pair of animals to free.</string>
  <string name="workshop.add-goal">Add a goal</string>
  <!-- For screen readers. {0} is a goal. -->
  <string name="workshop.drop-goal">Remove: {0}</string>
  <!-- For screen readers. {0} is a goal. -->
  <string name="workshop.raise">More: {0}</string>
  <!-- For screen readers. {0} is a goal. -->
  <string name="workshop.lower">Fewer: {0}</string>
  <string name="workshop.rules">Board and rules</string>
  <string name="workshop.auto-moves">Set the moves for me</string>
  <string name="workshop.save-file">Save as a file</string>
  <string name="workshop.pieces-by-chance">Pieces to come: by chance</string>
  <string name="workshop.pieces-listed">Pieces to come: {0}</string>
  <string name="workshop.pieces-none">The pieces come by chance. List them here, and the level becomes a puzzle.</string>
  <string name="workshop.pieces-gems">They come in this order, three at a time. Tap one to put a gem on it.</string>
  <plurals name="workshop.pieces-limit">
    <item quantity="one">A puzzle has at most {0} pieces.</item>
    <item quantity="other">A puzzle has at most {0} pieces.</item>
  </plurals>
  <!-- For screen readers. {0} spells out the piece's shape. -->
  <string name="workshop.piece-listed">Piece {1}: {0}</string>
  <!-- For screen readers. {0} spells out the piece's shape. -->
  <string name="workshop.piece-to-add">Add {0}</string>
  <string name="workshop.add-piece">Add a piece</string>
  <string name="workshop.drop-last">Remove last</string>
  <string name="workshop.drop-all">Remove all</string>
  <!-- {0} is an animal in the singular. -->
  <string name="workshop.goal-of.link">Free every {0}</string>
  <string name="workshop.goal-of.blocks">Free all the diamonds</string>
  <!-- A button that starts a friend’s level. -->
  <string name="workshop.play">Play</string>
  <!-- A button that opens a copy of a friend’s level for painting. -->
  <string name="workshop.change-copy">Change a copy</string>
  <string name="verdict.checking">Checking…</string>
  <string name="verdict.fair">Can be won, with three stars</string>
  <!-- {0} is the level’s limit of moves, not the shortest win. -->
  <string name="verdict.fair-in">Can be won · {0:moves} allowed</string>
  <plurals name="verdict.careful">
    <item quantity="one">A careful player wins 1 try in 10</item>
    <item quantity="other">A careful player wins {0} tries in 10</item>
  </plurals>
  <string name="verdict.careful-never">It takes more than care to win</string>
  <string name="verdict.no-win">This can’t be won</string>
  <string name="verdict.no-stars">This can’t earn three stars</string>
  <string name="verdict.unknown">No win found yet</string>
  <string name="verdict.win-it">Win it yourself to prove it</string>
  <string name="verdict.ease-it">Try more moves or an easier goal</string>
  <string name="verdict.change-it">Change the board or the goal</string>
  <string name="verdict.add-pieces">Add pieces, or change the board</string>
  <string name="fault.gate-without-keys">This gate needs two keys of its colour.</string>
  <string name="fault.key-without-twin">Keys come in twos: one pair of each colour.</string>
  <string name="fault.key-without-gate">These keys need a gate of their colour.</string>
  <string name="fault.odd-kind">One of these animals has no twin.</string>
  <string name="fault.odd-cells">The tiles must pair up. Add one, or take one away.</string>
  <string name="fault.ice-cannot-thaw">This ice needs a tile beside it to thaw.</string>
  <string name="fault.too-many-kinds">There are more kinds than pairs. Set fewer under Details.</string>
  <string name="fault.tile-walled-in">Stones wall this tile in. Take one away.</string>
  <string name="fault.animal-is-absent">An animal to free isn’t on the board.</string>
  <string name="fault.goal-is-absent">A goal asks for something that isn’t on the board.</string>
  <string name="fault.goal-is-met">A goal is met before the first move.</string>
  <string name="fault.goal-out-of-reach">There isn’t enough here for the goal. Add more, or lower it.</string>
  <string name="fault.no-goals-or-moves">Paint something to win, or add a goal under Details.</string>
  <string name="fault.no-gems-or-moves">Paint a diamond to free, or add a goal under Details.</string>
  <string name="fault.not-a-goal">A goal asks for a fruit that this level doesn’t deal.</string>
  <string name="fault.star-out-of-reach">No win can earn this level’s stars.</string>
  <string name="fault.foreign-fruit">This level deals fewer kinds of fruit than you painted.</string>
  <string name="fault.foreign-crate">This crate asks for a fruit that the level doesn’t deal.</string>
  <string name="fault.ready-square">These four fruit already match.</string>
  <string name="fault.ready-run">These fruit already line up.</string>
  <string name="fault.no-swap">There is no room to line up three fruit.</string>
  <string name="fault.burrow-end-twice">This burrow has the same end twice.</string>
  <string name="fault.burrow-with-one-end">This burrow needs both a way in and a way out.</string>
  <string name="fault.burrow-blocked-below">A way in needs a gap or the edge below it.</string>
  <string name="fault.burrow-blocked-above">A way out needs a gap or the edge above it.</string>
  <string name="fault.burrow-loops">Fruit could fall round and round. Part the two ends with gaps.</string>
  <string name="fault.stream-is-covered">A stream can’t run under a nest.</string>
  <string name="fault.stream-ends">This stream must go on, or run into a gap or off the edge.</string>
  <string name="fault.stream-of-one-cell">A stream needs at least two cells.</string>
  <string name="fault.streams-join">Two streams run into this cell.</string>
  <string name="fault.streams-collide">This stream runs against itself.</string>
  <string name="fault.treasure-off-board">This treasure reaches off the board.</string>
  <string name="fault.treasures-overlap">Two treasures overlap here.</string>
  <string name="fault.treasure-is-bare">This treasure needs sand over it.</string>
  <string name="fault.tile-in-stone">No tile can enter this stone.</string>
  <string name="fault.no-boxes">Boxes need sides of 6, 9 or 12.</string>
  <string name="fault.line-is-full">A line is already full. Leave a gap in it.</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gap">Gap</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.any-animal">Any animal</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.key">Key</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gate">Gate</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.animal">Animal</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.to-free">Animal to free</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.fruit">Fruit</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.fruit.?">Any fruit</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.special">Special</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.special.b">Bomb</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.special.h">Stripe across</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.special.v">Stripe upright</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.special.w">Bee</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.eraser">Empty cell</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.sapphire">Diamond</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gem">Gem</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gem.r">Ruby</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gem.e">Emerald</string>
  <!-- The name of a brush, for painting a level. -->
  <string name="brush.gem.t">Topaz</string>
</resources>
