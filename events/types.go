package events

// Seq is the number of a line in a log, from 1.
type Seq int

// Player is a player's name as line 1 spells it.
type Player string

// Seat is a player's place in the order of line 1, from 0.
type Seat int

// NoSeat stands for nobody.
const NoSeat Seat = -1

// Title names a game, such as "stock-market" or "1830".
type Title string

// Shares counts shares in Stock Market, and percentage points in the rail titles.
type Shares int64

// Percent is a part of a rail company.
type Percent int

// Company is the id of a rail company, such as "PRR".
type Company string

// Private is the id of a private company. It may be spelled like a Company.
type Private string

// Hex is the id of a map hex, such as "H10".
type Hex string

// Tile is the id of a kind of track tile, such as "57".
type Tile string

// Rotation turns a tile clockwise in sixths, 0 to 5.
type Rotation int

// Train is the name on the face of a train card, such as "3+".
type Train string
