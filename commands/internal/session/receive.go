package session

import (
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// Receive takes in another player's copy, and cuts if that is due. It creates the
// log if there is none.
func (s *Session) Receive(theirs *projection.Log) (saves.Received, error) {
	got, err := s.Saves.Receive(s.Name, theirs, s.Now())
	s.noteSaved(len(got.New) > 0 || got.Wrote())
	return got, err
}

// Take is Receive that signs nothing.
func (s *Session) Take(theirs *projection.Log) (saves.Received, error) {
	got, err := s.Saves.Take(s.Name, theirs, s.Now())
	s.noteSaved(len(got.New) > 0)
	return got, err
}

// DroppedText tells of the lines that gave way to a move's twin.
func DroppedText(dropped []*events.Line) string {
	names := make([]string, len(dropped))
	for i, line := range dropped {
		names[i] = fmt.Sprintf("line %d (%s, stamped %s)", line.Seq, line.Event.Words(), line.Time.Format(time.RFC3339))
	}
	return events.Printable(fmt.Sprintf("%s made the same move in two copies, as happens with two machines, and only one can stand. Dropped from the other: %s.",
		dropped[0].By, prose.List(names, "and")))
}

// Receipt is what receive --json shows.
type Receipt struct {
	Game    string             `json:"game"`
	Arrival projection.Arrival `json:"arrival"`
	Created bool               `json:"created"`
	New     []HistoryLine      `json:"new"`
	Dropped []*events.Line     `json:"dropped,omitempty"`
	Cut     *Narration         `json:"cut,omitzero"`
	Throw   *projection.Throw  `json:"throw,omitzero"`
	// Changed are lines that were there already, and mean something else after the new ones.
	Changed []HistoryLine `json:"changed,omitempty"`
	OrdersReport
	State State        `json:"state"`
	Moves []ListedMove `json:"moves"`
}

// ReceiptOf describes what came of taking a copy into the log at path.
func (d *Device) ReceiptOf(path string, got saves.Received) Receipt {
	r := Receipt{Game: path, Arrival: got.Arrival, Created: got.Created, State: d.StateOf(got.Log), Dropped: got.Dropped, OrdersReport: ReportOf(got.Ordered)}
	me := d.Me(got.Log)
	if r.Moves = Listed(JoinOffers(got.Log, me)); r.Moves == nil {
		r.Moves = Listed(OffersTo(got.Log, me))
	}
	for e := range got.Log.Walk() {
		if isNew(got, e) {
			r.New = append(r.New, HistoryLineOf(e))
		} else if IsNews(got, e) {
			r.Changed = append(r.Changed, HistoryLineOf(e))
		}
	}
	if got.Cut != nil {
		r.Cut, r.Throw = new(Narrate(*got.Cut)), got.Cut.Throw
	}
	return r
}

func isNew(got saves.Received, e projection.Entry) bool {
	_, found := slices.BinarySearch(got.New, e.Line.Seq)
	return found
}

// IsNews reports whether a line is new, or may mean something else now that new
// ones stand before it: it is void, the deciding vote, or a standing order.
func IsNews(got saves.Received, e projection.Entry) bool {
	_, vote := e.Line.Event.(*events.Vote)
	_, order := e.Line.Event.(*events.Order)
	return isNew(got, e) || len(got.New) > 0 && e.Line.Seq > got.New[0] && (vote || order || e.State == projection.Void)
}
