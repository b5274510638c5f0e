package variants

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"scrip/events"
)

// RailStart is a position of a rail game after the auction, as a round begins.
// Privates that it gives to nobody are closed.
type RailStart struct {
	// Complete marks a position that says all that there is to say, as those do that
	// are written from a game. The rules read it from Text, as JSON, and no other field is set.
	Complete bool   `toml:"complete"`
	Text     []byte `toml:"-"`

	// Round is "stock" or "operating", and Turn the number of the stock round.
	Round string `toml:"round"`
	Turn  int    `toml:"turn"`
	Phase string `toml:"phase"`
	// Next has priority.
	Next string `toml:"next"`
	// Bank is nil for what is left of the bank once all have their cash.
	Bank      *events.Money           `toml:"bank"`
	Players   map[string]RailSeat     `toml:"players"`
	Companies map[string]StartCompany `toml:"companies"`
	// Tiles maps a hex to a tile and its rotation, as in "57/2".
	Tiles map[string]string `toml:"tiles"`

	// The same again, checked and in the title's own order and spelling.
	First    events.Seat    `toml:"-"`
	Seats    []RailSeat     `toml:"-"`
	Charters []StartCompany `toml:"-"`
	Laid     []events.Lay   `toml:"-"`

	// own holds the keys that only the title's rules can read.
	own table
}

// RailSeat is one player of a RailStart.
type RailSeat struct {
	// Cash is nil for the usual starting cash.
	Cash     *events.Money             `toml:"cash"`
	Shares   map[string]events.Percent `toml:"shares"`
	Privates []string                  `toml:"privates"`
}

// StartCompany is a company that has been started in a RailStart.
type StartCompany struct {
	// Cash is nil for the capital that floating brings.
	Cash *events.Money `toml:"cash"`
	Par  events.Money  `toml:"par"`
	// Price picks the cell of that price nearest to par, unless Cell names one.
	Price events.Money `toml:"price"`
	Cell  *Cell        `toml:"cell"`
	// President is needed only where the largest holders are level.
	President string         `toml:"president"`
	Pool      events.Percent `toml:"pool"`
	Trains    []string       `toml:"trains"`
	// Tokens are hexes, with the city's number where it matters: "G19/1". A company
	// with tokens counts as having operated.
	Tokens   []string `toml:"tokens"`
	Privates []string `toml:"privates"`
	// Double names the player who holds its double certificate.
	Double string `toml:"double"`
	// Loans is how many it has taken.
	Loans int `toml:"loans"`
	// Split says that a major has split, and Mail names its mail contract.
	Split bool   `toml:"split"`
	Mail  string `toml:"mail"`

	ID         events.Company `toml:"-"`
	Seat       events.Seat    `toml:"-"`
	DoubleSeat events.Seat    `toml:"-"`
	Placed     []events.Token `toml:"-"`
}

// Validate implements Start. What takes the rules to judge, such as whether the
// shares and trains add up, is refused when the game is opened.
func (p *RailStart) Validate(s *Setup) (err error) {
	r := s.Components.(*Rail)
	p.Round, p.Phase, p.Turn = cmp.Or(p.Round, "stock"), cmp.Or(p.Phase, r.Phases[0].ID), cmp.Or(p.Turn, 2)
	err = cmp.Or(
		oneOf("start.round", "round", &p.Round, "stock", "operating"),
		oneOf("start.phase", "phase", &p.Phase, namesOf(r.Phases)...),
		within("start.turn", p.Turn, 1, 99), affordable("start.bank", p.Bank))
	if err != nil {
		return err
	}
	if p.Next != "" {
		if p.First, err = s.seatOf("start.next", p.Next); err != nil {
			return err
		}
	}
	return cmp.Or(p.seatPlayers(s, r), p.charterCompanies(s, r), p.layTiles(r))
}

func affordable(key string, cash *events.Money) error {
	if cash == nil {
		return nil
	}
	return within(key, *cash, 0, maxFigure)
}

func (r *Rail) lotIDs() []string {
	return append(namesOf(r.Privates), r.AuctionOrder...)
}

func (p *RailStart) seatPlayers(s *Setup, r *Rail) error {
	p.Seats = make([]RailSeat, len(s.Players))
	for _, name := range slices.Sorted(maps.Keys(p.Players)) {
		key, given := below("start.players", name), p.Players[name]
		seat, err := s.seatOf(key, name)
		if err := cmp.Or(err, affordable(key+".cash", given.Cash), respell(key+".privates", "private", given.Privates, r.lotIDs())); err != nil {
			return err
		}
		p.Seats[seat] = RailSeat{Cash: given.Cash, Privates: given.Privates, Shares: map[string]events.Percent{}}
		for _, id := range slices.Sorted(maps.Keys(given.Shares)) {
			company, key := id, below(key+".shares", id)
			if err := cmp.Or(oneOf(key, "company", &company, namesOf(r.Companies)...), within(key, given.Shares[id], 0, 100)); err != nil {
				return err
			}
			p.Seats[seat].Shares[company] += given.Shares[id]
		}
	}
	return nil
}

func (p *RailStart) charterCompanies(s *Setup, r *Rail) error {
	trains := r.trainNames()
	for _, id := range slices.Sorted(maps.Keys(p.Companies)) {
		key, c := below("start.companies", id), p.Companies[id]
		at, err := pick(key, "company", id, namesOf(r.Companies))
		err = cmp.Or(err, affordable(key+".cash", c.Cash), within(key+".pool", c.Pool, 0, 100),
			respell(key+".trains", "train", c.Trains, trains), respell(key+".privates", "private", c.Privates, r.lotIDs()))
		if err != nil {
			return err
		}
		c.ID = r.Companies[at].ID
		if c.Split && len(r.ShareSplit.CertificatesAfter) == 0 || c.Mail != "" && len(r.MailContracts) == 0 {
			return invalid(key, "%s has no share splits or mail contracts", s.Title.Label)
		}
		if err := cmp.Or(c.findPlayers(key, s), c.placeTokens(key+".tokens", r), within(key+".loans", c.Loans, 0, r.mostLoans())); err != nil {
			return err
		}
		p.Charters = append(p.Charters, c)
	}
	return nil
}

func (c *StartCompany) findPlayers(key string, s *Setup) (err error) {
	c.Seat, c.DoubleSeat = events.NoSeat, events.NoSeat
	if c.President != "" {
		c.Seat, err = s.seatOf(key+".president", c.President)
	}
	if c.Double != "" && err == nil {
		c.DoubleSeat, err = s.seatOf(key+".double", c.Double)
	}
	return err
}

func (c *StartCompany) placeTokens(key string, r *Rail) error {
	for _, token := range c.Tokens {
		name, city, err := slashed(key, token)
		hex, unknownHex := r.pickHex(key, name)
		if err := cmp.Or(err, unknownHex); err != nil {
			return err
		}
		c.Placed = append(c.Placed, events.Token{Company: c.ID, Hex: hex, City: city})
	}
	return nil
}

func (p *RailStart) layTiles(r *Rail) error {
	tiles := namesOf(r.Tiles)
	for _, name := range slices.Sorted(maps.Keys(p.Tiles)) {
		key := below("start.tiles", name)
		id, rotation, err := slashed(key, p.Tiles[name])
		hex, unknownHex := r.pickHex(key, name)
		if err := cmp.Or(err, unknownHex, oneOf(key, "tile", &id, tiles...)); err != nil {
			return err
		}
		p.Laid = append(p.Laid, events.Lay{Hex: hex, Tile: events.Tile(id), Rotation: events.Rotation(rotation)})
	}
	return nil
}

func (r *Rail) pickHex(key, name string) (events.Hex, error) {
	at, err := pick(key, "hex", name, namesOf(r.Hexes))
	return r.Hexes[at].ID, err
}

// slashed reads a name and the number from 0 to 5 that may follow it, as in "57/2".
func slashed(key, text string) (name string, n int, err error) {
	name, number, found := strings.Cut(strings.ReplaceAll(text, " ", ""), "/")
	if !found {
		return name, 0, nil
	}
	if n, err = strconv.Atoi(number); err != nil {
		return name, 0, invalid(key, "%q needs a number after its slash", clip(text))
	}
	return name, n, within(key, n, 0, 5)
}

// mostLoans bounds a company's loans in a start position. A title whose loans are
// repaid checks them more closely itself.
func (r *Rail) mostLoans() int {
	if _, repaid := r.own.Moves["repay"]; repaid {
		return maxCopies
	}
	return r.BankOfEngland.Loans
}
