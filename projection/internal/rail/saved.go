package rail

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// saved is a complete start position: all that a game remembers as a round opens.
// Its keys are those of a start position written by hand, wherever that has one.
// A file holds only what differs from the game as it comes out of the box.
type saved struct {
	Complete bool       `json:"complete"`
	Round    view.Round `json:"round"`
	Turn     int        `json:"turn"`
	// InSet of SetLength is the operating round that opens, or else the latest.
	InSet     int         `json:"operating_round"`
	SetLength int         `json:"operating_rounds"`
	Phase     string      `json:"phase"`
	Next      events.Seat `json:"next"`
	// RoundsOpened and TurnsTaken are what titles tell the time by.
	RoundsOpened int    `json:"operating_rounds_opened"`
	TurnsTaken   int    `json:"turns_taken"`
	Ending       ending `json:"ending"`

	Bank      events.Money             `json:"bank"`
	Players   PerPlayer[savedPlayer]   `json:"players"`
	Companies PerCompany[savedCompany] `json:"companies"`
	// Accounts has the cash in a title's own accounts.
	Accounts map[books.Account]events.Money `json:"accounts"`
	// Markers lists the companies in the order in which their markers came to their cells.
	Markers  []CompanyIndex                  `json:"markers"`
	Privates map[events.Private]savedPrivate `json:"privates"`

	Trains     map[*Train]savedTrains `json:"trains"`
	PoolTrains []*Train               `json:"pool_trains"`
	Tiles      map[track.Hex]string   `json:"tiles"`
	Tunnels    map[track.Hex][]string `json:"tunnels"`
	LostTiles  map[track.Tile]int     `json:"lost_tiles"`
	// SawMap and SawNoSite reproduce a flaw of recorded games: see reach.go.
	SawMap    CompanySet `json:"saw_map"`
	SawNoSite CompanySet `json:"saw_no_site"`

	// Auction has all its figures only while it lasts, and Interrupted only for a
	// round that another has broken into.
	Auction     AuctionState `json:"auction"`
	Interrupted interrupted  `json:"interrupted"`
	// State is what the title and its parts remember, side by side in one table.
	State map[string]any `json:"state"`
}

type savedPlayer struct {
	Player
	Cash     events.Money                    `json:"cash"`
	Shares   map[CompanyIndex]events.Percent `json:"shares"`
	Privates []events.Private                `json:"privates"`
}

type savedCompany struct {
	Company
	Cash     events.Money     `json:"cash"`
	Price    events.Money     `json:"price"`
	Privates []events.Private `json:"privates"`
	// Pool and Held are the percent in the pool and in any other account that is no
	// player's. What nobody holds is unsold.
	Pool events.Percent                   `json:"pool"`
	Held map[books.Account]events.Percent `json:"held"`
	// Sizes are those of its certificates. Pinned has, by number, the ones that cannot
	// simply be dealt, such as a double one.
	Sizes  []events.Percent `json:"certificates"`
	Pinned map[int]Cert     `json:"pinned"`
	// Tokens are its stations, Beside those that fill no slot, and Reserved the places kept for it.
	Tokens   []string `json:"tokens"`
	Beside   []string `json:"tokens_beside"`
	Reserved []string `json:"reserved"`
}

// savedPrivate is a private but for its owner. One that has none is closed, unless it is Unsold.
type savedPrivate struct {
	Private
	Unsold bool `json:"unsold"`
}

// savedTrains is the bank's cards of one kind.
type savedTrains struct {
	Left  int `json:"left"`
	Taken int `json:"taken"`
	// Seen is set once the first has had its effects.
	Seen bool `json:"seen"`
}

// interrupted is a round that goes on when the one that opens has ended.
type interrupted struct {
	Round   view.Round     `json:"round"`
	Stage   stage          `json:"stage"`
	Queue   []CompanyIndex `json:"to_operate"`
	Company CompanyIndex   `json:"operating"`
	Turn    Turn           `json:"turn"`
}

// StartPosition implements game.Game.
func (g *Game) StartPosition() (now, usual []byte, err error) {
	position := scenario{g}.save()
	position.Complete = true
	if now, err = json.Marshal(&position, savedSpelling(g)); err != nil {
		return nil, nil, err
	}
	usual, err = json.Marshal(new(scenario{g.boxed}.save()), savedSpelling(g))
	return now, usual, err
}

func (g scenario) save() saved {
	s := saved{
		Round: g.Round, Turn: g.Number, InSet: g.Op.Number, SetLength: g.Op.Of, Phase: g.Phase().ID, Next: g.Priority,
		RoundsOpened: g.Op.Opened, TurnsTaken: g.TurnCount, Ending: g.end, Bank: g.books.Cash(books.Bank),
		Accounts: map[books.Account]events.Money{}, Privates: map[events.Private]savedPrivate{},
		Trains: map[*Train]savedTrains{}, PoolTrains: g.Depot.Discards, Auction: g.Auction, State: map[string]any{}, SawNoSite: g.sawNoSite,
	}
	if g.Auction.Over {
		s.Auction = AuctionState{Over: true, LiftedBan: g.Auction.LiftedBan}
	}
	for _, broken := range g.suspended {
		if s.Interrupted = (interrupted{Round: broken.round.Shown, Stage: broken.stage}); broken.round.Shown == view.OperatingRound {
			s.Interrupted.Queue, s.Interrupted.Company, s.Interrupted.Turn = g.Op.Queue, g.Op.Company, g.Op.Turn
		}
	}
	for i := range g.Rules.Accounts {
		s.Accounts[g.Account(i)] = g.books.Cash(g.Account(i))
	}
	for i, p := range g.Players {
		s.Players[i] = savedPlayer{p, g.Cash(p.Seat), map[CompanyIndex]events.Percent{}, g.privateIDs(books.Of(p.Seat))}
	}
	for i := range g.Companies {
		g.saveCompany(&s, &g.Companies[i])
	}
	slices.SortFunc(s.Markers, func(a, b CompanyIndex) int { return cmp.Compare(g.Companies[a].arrival, g.Companies[b].arrival) })
	for _, p := range g.Privates {
		if !p.Closed || g.Game == g.boxed {
			s.Privates[p.ID] = savedPrivate{p, p.Unsold() && g.Game != g.boxed}
		}
	}
	for card, spec := range g.Spec.Trains {
		s.Trains[g.Train(spec.ID)] = savedTrains{g.Depot.Left[card], g.Depot.Taken[card], g.Depot.sold&(1<<card) != 0}
	}
	g.saveBoard(&s)
	for _, state := range g.states {
		// A state without exported fields has nothing to keep, and cannot be written.
		var fields map[string]any
		if text, err := json.Marshal(state, savedSpelling(g.Game)); err == nil && json.Unmarshal(text, &fields) == nil {
			maps.Copy(s.State, fields)
		}
	}
	return s
}

func (g scenario) privateIDs(owner books.Account) (ids []events.Private) {
	for _, p := range g.Privates {
		if p.Owner == owner && !p.Closed {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// remainder is where a company's certificates lie that nobody is said to hold.
func remainder(c *Company) books.Account {
	if c.Closed {
		return books.Box
	}
	return c.Capital.Unsold
}

func (g scenario) saveCompany(s *saved, c *Company) {
	kept := savedCompany{
		Company: *c, Cash: g.Treasury(c), Price: c.Price(), Privates: g.privateIDs(c.Account),
		Held: map[books.Account]events.Percent{}, Pinned: map[int]Cert{},
	}
	for a := books.Bank; int(a) < len(g.books.Accounts()); a++ {
		switch held, seat := g.Held(a, c), g.books.Seat(a); {
		case a == remainder(c) || held == 0 && (g.isDealtTo(c, a) || g.boxed.Held(a, c) == 0):
		case seat != events.NoSeat:
			s.Players[seat].Shares[c.Index] = held
		case a == g.Pool():
			kept.Pool = held
		default:
			kept.Held[a] = held
		}
	}
	for i, cert := range c.Certs {
		if cert.since = 0; !g.canBeDealt(c, i, cert) || g.pinnedInBox(c, i) {
			kept.Pinned[i] = cert
		}
		kept.Sizes = append(kept.Sizes, cert.Percent)
	}
	if c.Cell != nil {
		s.Markers = append(s.Markers, c.Index)
	}
	if g.House.Quirks && c.Operated && c.sawBoard == g.builds {
		s.SawMap.Add(c)
	}
	s.Companies[c.Index] = kept
}

// pinnedInBox reports whether a certificate starts the game in an account of the title's
// own. A position has to say where it is now, or it would be taken to lie there still.
func (g scenario) pinnedInBox(c *Company, number int) bool {
	certs := g.boxed.Companies[c.Index].Certs
	return number < len(certs) && certs[number].Holder != books.Box && !g.isDealtTo(c, certs[number].Holder)
}

// canBeDealt reports whether a certificate will get to its holder by the percentages alone.
func (g scenario) canBeDealt(c *Company, number int, cert Cert) bool {
	plain := plainCert(c, number, cert.Percent)
	switch plain.Holder = cert.Holder; {
	case cert != plain:
		return false
	case cert.Holder == remainder(c):
		return !cert.President || c.President == events.NoSeat
	case cert.President:
		return c.President != events.NoSeat && cert.Holder == books.Of(c.President)
	}
	return cert.Percent == c.Share && g.isDealtTo(c, cert.Holder)
}

// isDealtTo reports whether an account's part of a company is always made up of certificates.
func (g scenario) isDealtTo(c *Company, a books.Account) bool {
	return g.books.Seat(a) != events.NoSeat || a == g.Pool() || a == g.IPO() || a == c.Account
}

func (g scenario) saveBoard(s *saved) {
	s.Tiles, s.Tunnels, s.LostTiles = map[track.Hex]string{}, map[track.Hex][]string{}, map[track.Tile]int{}
	turned := func(l track.Lay) string { return fmt.Sprintf("%s/%d", g.Map.Tile(l.Tile).ID, l.Rotation) }
	for h := range g.Map.Hexes() {
		if l := g.Board.TileOn(h); l.Tile != track.NoTile {
			s.Tiles[h] = turned(l)
		}
	}
	for _, l := range g.Board.Tunnels() {
		s.Tunnels[l.Hex] = append(s.Tunnels[l.Hex], turned(l))
	}
	for t := range g.Map.Tiles() {
		if lost := g.Board.LostTiles(t); lost > 0 {
			s.LostTiles[t] = lost
		}
	}
	for _, t := range g.Board.Tokens() {
		c, place := &s.Companies[t.Owner], string(g.Map.Hex(t.Hex).ID)
		if t.Stop > 0 || t.Stop == 0 && (t.Reserved || len(g.Board.Stops(t.Hex)) > 1) {
			place += fmt.Sprint("/", t.Stop)
		}
		switch {
		case t.Reserved:
			c.Reserved = append(c.Reserved, place)
		case t.Slot == track.Beside:
			c.Beside = append(c.Beside, place)
		default:
			c.Tokens = append(c.Tokens, place)
		}
	}
}
