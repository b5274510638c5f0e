package session

import (
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// Receive takes in another player's copy, and cuts if that is due. It creates the
// log if there is none.
func (s *Session) Receive(theirs *projection.Log) (saves.Received, error) {
	got, err := s.Saves.Receive(s.Name, theirs, s.Now())
	s.noteSaved(len(got.New) > 0 || got.Cut != nil)
	return got, err
}

// Receipt is what receive --json shows.
type Receipt struct {
	Game    string             `json:"game"`
	Arrival projection.Arrival `json:"arrival"`
	Created bool               `json:"created"`
	New     []HistoryLine      `json:"new"`
	Cut     *Narration         `json:"cut,omitzero"`
	Throw   *projection.Throw  `json:"throw,omitzero"`
	State   State              `json:"state"`
	Moves   []ListedMove       `json:"moves"`
}

// ReceiptOf describes what came of taking a copy into the log at path.
func (d *Device) ReceiptOf(path string, got saves.Received) Receipt {
	r := Receipt{Game: path, Arrival: got.Arrival, Created: got.Created, State: d.StateOf(got.Log), Moves: Listed(OffersTo(got.Log, d.Me(got.Log)))}
	for e := range got.Log.Walk() {
		if isNew(got, e) {
			r.New = append(r.New, HistoryLineOf(e))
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
// ones stand before it: it is void, or the deciding vote.
func IsNews(got saves.Received, e projection.Entry) bool {
	_, vote := e.Line.Event.(*events.Vote)
	return isNew(got, e) || len(got.New) > 0 && e.Line.Seq > got.New[0] && (vote || e.State == projection.Void)
}
