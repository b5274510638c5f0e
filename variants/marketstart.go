package variants

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"scrip/events"
)

// MarketStart is a position of Stock Market, at the beginning of a turn.
type MarketStart struct {
	Indicator *int `toml:"indicator" json:"indicator"`
	// Round is the number of the round that Next begins.
	Round   int                   `toml:"round" json:"round"`
	Next    string                `toml:"next" json:"next"`
	Players map[string]MarketSeat `toml:"players" json:"players"`

	// First is Next's seat, and Seats has every player in seat order.
	First events.Seat  `toml:"-"`
	Seats []MarketSeat `toml:"-"`
}

// MarketSeat is one player of a MarketStart. One with neither a square nor a job
// picks a job before the first throw.
type MarketSeat struct {
	// Cash is nil for the starting cash of the house rules.
	Cash *events.Money `toml:"cash" json:"cash"`
	// Square is a number of the ring, or a space such as "CASE-meeting-3".
	Square string                   `toml:"square" json:"square"`
	Job    string                   `toml:"job" json:"job"`
	Shares map[string]events.Shares `toml:"shares" json:"shares"`
	// Orders are those in force for the player's throws.
	Orders *events.ThrowOrders `toml:"orders" json:"orders"`

	// Held is Shares, by place in Market.Stocks.
	Held []events.Shares `toml:"-"`
	// JobAt is the place of Job in Market.Jobs, if there is a Job.
	JobAt int `toml:"-"`
	// Ring is the square, or the entrance of the meeting in which the piece is on
	// Space, from 1. Both count only if there is a Square.
	Ring  events.Square `toml:"-"`
	Space int           `toml:"-"`
}

// Validate implements Start.
func (p *MarketStart) Validate(s *Setup) (err error) {
	m := s.Components.(*Market)
	if p.Indicator != nil {
		if err := within("start.indicator", *p.Indicator, 0, m.TopRow()); err != nil {
			return err
		}
	}
	p.Round = cmp.Or(p.Round, 1)
	if err := within("start.round", p.Round, 1, int(cmp.Or(s.Rules.Number(RoundLimit), maxRounds))); err != nil {
		return err
	}
	if p.Next != "" {
		if p.First, err = s.seatOf("start.next", p.Next); err != nil {
			return err
		}
	}
	p.Seats = make([]MarketSeat, len(s.Players))
	for _, name := range slices.Sorted(maps.Keys(p.Players)) {
		key := below("start.players", name)
		seat, err := s.seatOf(key, name)
		if err != nil {
			return err
		}
		p.Seats[seat] = p.Players[name]
		if err := cmp.Or(p.Seats[seat].place(key, m), p.Seats[seat].endow(key, m)); err != nil {
			return err
		}
	}
	return nil
}

func (p *MarketSeat) place(key string, m *Market) (err error) {
	switch {
	case p.Job != "" && p.Square != "":
		return invalid(key, "a player has a job or a square, not both")
	case p.Job != "":
		p.JobAt, err = pick(key+".job", "job", p.Job, m.JobIDs())
		return err
	case p.Square == "":
		return nil
	}
	key += ".square"
	id, number, inMeeting := strings.Cut(strings.ToLower(p.Square), "-meeting-")
	if !inMeeting {
		number = p.Square
	}
	n, err := strconv.Atoi(number)
	if err != nil {
		return invalid(key, `%q is neither a number of the ring nor a space such as "CASE-meeting-3"`, clip(p.Square))
	}
	if !inMeeting {
		p.Ring = events.Square(n)
		return within(key, n, 0, len(m.Squares)-1)
	}
	stock, err := pick(key, "stock", id, m.StockIDs())
	p.Ring, p.Space = m.Stocks[stock].Entrance, n
	return cmp.Or(err, within(key, n, 1, len(m.Stocks[stock].Meeting)))
}

// endow checks that cash and shares together cannot be worth more than the ceiling.
func (p *MarketSeat) endow(key string, m *Market) error {
	room := m.Ceiling
	if p.Cash != nil {
		if err := within(key+".cash", *p.Cash, 0, room); err != nil {
			return err
		}
		room -= *p.Cash
	}
	p.Held = make([]events.Shares, len(m.Stocks))
	for _, id := range slices.Sorted(maps.Keys(p.Shares)) {
		key, count := below(key+".shares", id), p.Shares[id]
		stock, err := pick(key, "stock", id, m.StockIDs())
		highest := m.Stocks[stock].Highest
		if err := cmp.Or(err, within(key, count, 0, events.Shares(room/highest))); err != nil {
			return err
		}
		p.Held[stock] += count
		room -= events.Money(count) * highest
	}
	return nil
}
