package track

// Reason is why a tile, a token or a route is not allowed. The zero value allows it.
type Reason uint8

// OK is no objection.
const OK Reason = 0

// Reasons against a tile or a tunnel.
const (
	NoSuchRotation Reason = iota + 1
	FixedHex
	PrivateOnly
	WrongColour
	TooEarly
	WrongLabel
	WrongStops
	NotListed
	NoneLeft
	WrongRotation
	TrackLost
	CitiesMixed
	ClosedEdge
	MustJoin
	TunnelInTheWay
	NoTunnelHere
	TooManyTunnels
	SideTaken
	NotConnected
	OfNoUse
)

// Reasons against a token.
const (
	NoSuchCity Reason = iota + OfNoUse + 1
	AlreadyOnHex
	CityFull
	SlotReserved
	NotReached
)

// Reasons against a route.
const (
	NoSuchTrain Reason = iota + NotReached + 1
	NoSuchHex
	NoTrack
	GaugesMixed
	ExpressOnly
	TooNarrow
	Closed
	Broken
	TrackReused
	StopTwice
	GroupTwice
	Blocked
	PastTerminal
	TooFewStops
	NoStation
	TooLong
	WrongEnds
	NotVisited
	WrongRevenue
)

var reasons = [...]string{
	OK:             "it is allowed",
	NoSuchRotation: "a rotation is from 0 to 5",
	FixedHex:       "the hex takes no tile",
	PrivateOnly:    "only a private's power lays that tile",
	WrongColour:    "a tile must be of the colour after the hex's present one",
	TooEarly:       "this phase does not allow tiles of that colour",
	WrongLabel:     "the tile's label must match the hex's",
	WrongStops:     "the tile must have the same cities and towns as the hex",
	NotListed:      "that tile is not among those that may follow here",
	NoneLeft:       "none is left in the supply",
	WrongRotation:  "the tile may not lie that way round on this hex",
	TrackLost:      "all the track on the hex must be kept, in its gauge",
	CitiesMixed:    "each city must keep its own track",
	ClosedEdge:     "track would leave the map, or meet an impassable border or a blank side",
	MustJoin:       "the track that leads into this hex must be continued",
	TunnelInTheWay: "a tunnel is in the way",
	NoTunnelHere:   "a tunnel goes only on land without a city, or through an alpine hex",
	TooManyTunnels: "the hex has all the tunnels that it may",
	SideTaken:      "a tunnel joins two sides that have no track",
	NotConnected:   "it would not join track that the company reaches",
	OfNoUse:        "an upgrade must add track that the company reaches, or change the value of a stop that it reaches",

	NoSuchCity:   "there is no such city",
	AlreadyOnHex: "the company already has a token on that hex",
	CityFull:     "the city has no free slot",
	SlotReserved: "the free slot is kept for another company",
	NotReached:   "the company does not reach that city",

	NoSuchTrain:  "the company has no such train left to run",
	NoSuchHex:    "there is no such hex",
	NoTrack:      "no track runs that way from stop to stop",
	GaugesMixed:  "standard and narrow gauge cannot both be used between two stops",
	ExpressOnly:  "only an express may use that track",
	TooNarrow:    "this train cannot use narrow gauge",
	Closed:       "that place is closed in this phase",
	Broken:       "each leg must start at the stop where the one before ends",
	TrackReused:  "no hex side may be crossed twice in one turn",
	StopTwice:    "a route may not visit a stop twice",
	GroupTwice:   "a route calls at that place only once",
	Blocked:      "other companies' tokens fill that city, so a route cannot go through it",
	PastTerminal: "a route may end there but not pass through",
	TooFewStops:  "a route needs two stops, and a port is not one of them",
	NoStation:    "a route must include a city with the company's token",
	TooLong:      "the route is too long for the train",
	WrongEnds:    "this train runs from a city with the company's token to its own terminus",
	NotVisited:   "this train earns one city or off-board area that another of the company's trains visits",
	WrongRevenue: "the revenue is not what the route earns",
}

// String states the rule, to follow "… cannot …: ".
func (r Reason) String() string { return reasons[r] }
