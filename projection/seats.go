package projection

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/refusal"
)

// seat is what the first pass knows of a player.
type seat struct {
	// key is empty until they join.
	key   events.PublicKey
	email string
	// joinedWith is the first key that held the seat.
	joinedWith events.PublicKey
	// otherKeys have held the seat, or asked for it.
	otherKeys []events.PublicKey
	// Of the secrets that nonce began, spent are revealed and commit binds the next.
	nonce  string
	spent  int
	commit events.Hash
	// spoke is how many lines they had seen at their last aside to the game.
	spoke events.Seq
}

func (s *seat) pledge(p events.Pledge) { s.nonce, s.spent, s.commit = p.Nonce, 0, p.Commit }

func complete(p events.Pledge) bool { return p.Nonce != "" && p.Commit != (events.Hash{}) }

// broughtKey is the key that an event introduces, and that signs its line.
func broughtKey(e events.Event) events.PublicKey {
	switch e := e.(type) {
	case *events.Join:
		return e.Key
	case *events.Proposal:
		return e.Key
	}
	return ""
}

// Signer is the fingerprint of the key that signs line 1, or the line that follows
// this log. It is empty in a game that is not postal.
func (l *Log) Signer(line *events.Line) string {
	switch {
	case !l.header.Postal:
		return ""
	case line.Seq == 1:
		return l.header.Key.Fingerprint()
	}
	return cmp.Or(broughtKey(line.Event), l.seats[l.seatOf(line.By)].key).Fingerprint()
}

// authenticate checks who signed a line. An aside may have crossed the handing
// over of its seat: then it is genuine, but its author is not seated.
func (l *Log) authenticate(r *record, signed signer) (seated bool, err error) {
	s, name := l.seats[r.by], r.line.By
	key := broughtKey(r.line.Event)
	if key == "" {
		key = s.key
	}
	switch {
	case key == "":
		return false, ruleAllJoined.Refuse(fmt.Sprintf("%s has not joined the game.", name)).Try(joinAs(name))
	case signed(key):
		return true, nil
	case events.IsAside(r.line.Event) && !inPlace(r.line) && slices.ContainsFunc(s.otherKeys, signed):
		return false, nil
	case l.isLateConsent(r, signed):
		return false, nil
	case r.line.Sig == nil:
		return false, ruleSignature.Refuse(fmt.Sprintf("The line is in %s's name, but has no signature by %s's key.", name, name)).Try("players")
	}
	return false, ruleSignature.Refuse(fmt.Sprintf(
		"The signature is not %s's for this line in this place: somebody else wrote it, or changed it or an earlier line.", name))
}

// isLateConsent reports whether a line is an ousted key's yes to its own ousting.
func (l *Log) isLateConsent(r *record, signed signer) bool {
	vote, ok := r.line.Event.(*events.Vote)
	if !ok || !vote.Accept {
		return false
	}
	p := l.proposals[vote.Proposal]
	return p != nil && p.by == r.by && p.ousted != "" && signed(p.ousted)
}

// readUnseated takes an aside signed by a key that does not hold its seat.
func (l *Log) readUnseated(r *record, signed signer) effect {
	if !l.isLateConsent(r, signed) {
		r.void = fmt.Sprintf("Its key does not hold %s's seat.", r.line.By)
		return nil
	}
	r.narration = fmt.Sprintf("The old key consents to handing over %s's seat.", r.line.By)
	return func() { l.proposals[r.line.Event.(*events.Vote).Proposal].ousted = "" }
}

func (l *Log) readJoin(r *record, e *events.Join) (effect, error) {
	if !l.header.Postal {
		return nil, notPostal("join")
	}
	s, name := &l.seats[r.by], r.line.By
	holder := s.key
	if holder == "" && name == l.lines[0].By {
		holder = l.header.Key
	}
	switch {
	case s.key == e.Key:
		return refuseOrVoid(r, ruleJoin.Refuse(fmt.Sprintf("%s has already joined.", name)).Try("status"))
	case holder != "" && holder != e.Key:
		taken := seatTaken(name, holder, e.Key)
		taken.Message += " " + wayToSeat(events.Quote(string(name)))
		if slices.Contains(s.otherKeys, e.Key) {
			return refuseOrVoid(r, taken)
		}
		return nil, taken
	}
	if why := l.cannotSeat(e.Key, e.Pledge); why != nil {
		return nil, why
	}
	r.narration = fmt.Sprintf("%s joins with key %s.", name, e.Key.Fingerprint())
	return func() {
		s.key, s.joinedWith, s.email = e.Key, e.Key, e.Email
		s.pledge(e.Pledge)
	}, nil
}

// wayToSeat is for a player whose machine does not have the key that holds their seat.
func wayToSeat(name string) string {
	return fmt.Sprintf(`If you joined on another machine, copy your key from there. If that key is lost, type "scrip take-seat --as %s".`, name)
}

// noSeat refuses a line by a key that holds no seat.
func (l *Log) noSeat(key events.PublicKey) *refusal.Error {
	refused := ruleSignature.Refuse(fmt.Sprintf("Your key, %s, has no seat in this game.", key.Fingerprint()))
	if len(l.Absent()) > 0 {
		return refused.Try("join --as NAME")
	}
	refused.Message += " " + wayToSeat("NAME")
	return refused.Try("players")
}

func seatTaken(name events.Player, holder, other events.PublicKey) *refusal.Error {
	return ruleJoin.Refuse(fmt.Sprintf("%s's seat belongs to key %s, and this is another key, %s.",
		name, holder.Fingerprint(), other.Fingerprint())).Try("players")
}

// cannotSeat says why a key cannot take a seat, if it cannot.
func (l *Log) cannotSeat(key events.PublicKey, pledge events.Pledge) *refusal.Error {
	if holder := l.Owner(key); holder != "" {
		return ruleJoin.Refuse(fmt.Sprintf(
			"Key %s already plays as %s. Each player needs a key, and so a SCRIP_HOME, of their own.", key.Fingerprint(), holder)).Try("players")
	}
	if !complete(pledge) {
		return ruleChosenDice.Refuse("A key that takes a seat must commit to its first secret.")
	}
	return nil
}

// Owner is the player whose seat a key holds, or "".
func (l *Log) Owner(key events.PublicKey) events.Player {
	if i := slices.IndexFunc(l.seats, func(s seat) bool { return s.key == key }); i >= 0 && key != "" {
		return l.header.Players[i]
	}
	return ""
}

// Absent are the players of a postal game who have yet to join.
func (l *Log) Absent() (names []events.Player) {
	for i, s := range l.seats {
		if s.key == "" && l.header.Postal {
			names = append(names, l.header.Players[i])
		}
	}
	return names
}

func joinAs(name events.Player) string { return "join --as " + events.Quote(string(name)) }

// names are the players in some seats.
func (p *Position) names(seats []events.Seat) []events.Player {
	names := make([]events.Player, len(seats))
	for i, s := range seats {
		names[i] = p.header.Players[s]
	}
	return names
}
