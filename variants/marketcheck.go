package variants

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scrip/events"
)

// The limits on the components of Stock Market.
const (
	maxMarketSum   = 1_000_000_000
	maxSharePrice  = 10_000
	maxMarketKinds = 16 // of job, and of stock
	maxMarketTrack = 200
	maxMultiple    = 20
	maxMarketName  = 40
)

// Validate implements Components.
func (m *Market) Validate() error {
	err := cmp.Or(
		within("leave_work_at", m.LeaveWorkAt, 0, maxMarketSum),
		counted("jobs", len(m.Jobs), 1, maxMarketKinds),
		counted("stocks", len(m.Stocks), 1, maxMarketKinds),
		counted("squares", len(m.Squares), 1, maxMarketTrack),
		checkIDs("jobs", m.JobIDs()),
		checkIDs("stocks", m.StockIDs()),
	)
	if err != nil {
		return err
	}
	for _, job := range m.Jobs {
		err = cmp.Or(err, job.validate())
	}
	for i := range m.Stocks {
		err = cmp.Or(err, m.Stocks[i].validate(m.TopRow()+1))
	}
	if err != nil {
		return err
	}
	for i := range m.Squares {
		if err := m.validateSquare(i); err != nil {
			return err
		}
		if m.Squares[i].Kind == StartSquare {
			m.Starts = append(m.Starts, events.Square(i))
		}
	}
	if len(m.Starts) == 0 {
		return invalid("squares", "the board needs a square of the kind %q", StartSquare)
	}
	m.Ceiling = m.ceiling()
	return cmp.Or(within("opening_row", m.OpeningRow, 0, m.TopRow()), m.joinMeetings())
}

// checkIDs refuses ids that could not be typed as one word, or told apart.
func checkIDs(key string, ids []string) error {
	for i, id := range ids {
		if id == "" || len(id) > maxMarketName || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789_") != "" {
			return invalid(key, "the id %q is not up to %d small letters, digits and underscores", clip(id), maxMarketName)
		}
		if slices.Contains(ids[:i], id) {
			return invalid(key, "the id %q is given twice", id)
		}
	}
	return nil
}

func checkLabel(key, name string) error {
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > maxMarketName || strings.ContainsFunc(name, unicode.IsControl) {
		return invalid(key, "must be 1 to %d characters on one line", maxMarketName)
	}
	return nil
}

func (j MarketJob) validate() error {
	key := below("jobs", string(j.ID))
	err := cmp.Or(
		checkLabel(key+".name", j.Name),
		within(key+".salary", j.Salary, 0, maxMarketSum),
		counted(key+".throws", len(j.Throws), 1, 11),
	)
	for _, total := range j.Throws {
		err = cmp.Or(err, within(key+".throws", total, 2, 12))
	}
	return err
}

func (s *MarketStock) validate(rows int) error {
	key := below("stocks", string(s.ID))
	err := cmp.Or(
		checkLabel(key+".name", s.Name),
		within(key+".dividend", s.Dividend, 0, maxSharePrice),
		counted(key+".prices", len(s.Prices), 2, maxMarketTrack),
		counted(key+".meeting", len(s.Meeting), 1, maxMarketTrack),
	)
	if err != nil {
		return err
	}
	if len(s.Prices) != rows {
		return invalid(key+".prices", "has %d rows and the first stock has %d; all need the same number", len(s.Prices), rows)
	}
	s.Lowest, s.Highest = slices.Min(s.Prices), slices.Max(s.Prices)
	return cmp.Or(
		within(key+".prices", s.Lowest, 1, maxSharePrice),
		within(key+".prices", s.Highest, 1, maxSharePrice),
		within(key+".meeting", slices.Min(s.Meeting), 1, maxMultiple),
		within(key+".meeting", slices.Max(s.Meeting), 1, maxMultiple),
	)
}

func (m *Market) validateSquare(i int) error {
	s, key := &m.Squares[i], fmt.Sprint("squares.", i)
	err := cmp.Or(
		oneOf(key+".kind", "kind of square", &s.Kind, StockSquare, EntranceSquare, SellAllSquare, StartSquare, BrokerSquare),
		oneOf(key+".leave", "arrow", &s.Leave, Clockwise, CounterClockwise, ByThrow),
		within(key+".move", s.Move, -m.TopRow(), m.TopRow()),
		within(key+".limit", s.Limit, 0, maxMarketSum),
		within(key+".fee", s.Fee, 0, maxMarketSum),
		within(key+".fee_per_share", s.FeePerShare, 0, maxSharePrice),
	)
	switch {
	case err != nil:
		return err
	case s.Kind == StartSquare || s.Kind == BrokerSquare:
		s.Stock, s.StockAt = "", -1
		return nil
	case s.Fee != 0 || s.FeePerShare != 0:
		return invalid(key, "only a start or broker square has a fee")
	}
	s.StockAt, err = pick(key+".stock", "stock", string(s.Stock), m.StockIDs())
	s.Stock = m.Stocks[s.StockAt].ID
	return err
}

// joinMeetings finds the squares at both ends of each meeting.
func (m *Market) joinMeetings() error {
	entrances := make([][]events.Square, len(m.Stocks))
	for i, s := range m.Squares {
		if s.Kind == EntranceSquare {
			entrances[s.StockAt] = append(entrances[s.StockAt], events.Square(i))
		}
	}
	for i, found := range entrances {
		if len(found) != 1 {
			return invalid("squares", "%s has %d entrances, and needs one", m.Stocks[i].ID, len(found))
		}
	}
	for i := range m.Stocks {
		s := &m.Stocks[i]
		opposite, err := pick(below("stocks", string(s.ID))+".opposite", "stock", string(s.Opposite), m.StockIDs())
		if err != nil {
			return err
		}
		s.Entrance, s.Exit = entrances[i][0], entrances[opposite][0]
	}
	return nil
}

// ceiling is a worth from which one more round cannot reach events.MaxNumber. In
// a round a holding is multiplied once, by a meeting or by a dividend spent on
// shares, and may then rise from the lowest price to the highest. A broker's fee
// is bounded in the same way.
func (m *Market) ceiling() events.Money {
	var perShare, rise, multiple events.Money
	for _, s := range m.Squares {
		perShare = max(perShare, s.FeePerShare)
	}
	for _, s := range m.Stocks {
		inShares := func(sum events.Money) events.Money { return (sum + s.Lowest - 1) / s.Lowest }
		rise = max(rise, inShares(s.Highest))
		multiple = max(multiple, 1+events.Money(slices.Max(s.Meeting)), 1+inShares(s.Dividend), inShares(perShare))
	}
	return min(maxTarget, events.MaxNumber/2/(rise*multiple))
}
