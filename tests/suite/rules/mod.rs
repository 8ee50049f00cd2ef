mod blocks;
mod laws;
mod levels;
mod link;
mod match3;
mod specials;
mod twenty48;
