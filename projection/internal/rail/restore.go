package rail

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// restore sets a game out as a complete start position says, and opens its round.
func (g scenario) restore(text []byte) error {
	s := scenario{g.boxed.Clone().(*Game)}.save()
	s.State = nil
	for id, p := range s.Privates {
		p.Unsold = false
		s.Privates[id] = p
	}
	if err := json.Unmarshal(text, &s, savedSpelling(g.Game)); err != nil {
		return misread("", err)
	}
	phase := g.Spec.PhaseIndex(s.Phase)
	if phase < 0 {
		return impossible("phase", "this game has no phase %.40q", s.Phase)
	}
	g.setPhase(phase)
	for _, restore := range []func(*saved) error{g.restoreState, g.restoreBoard, g.restoreCompanies, g.restoreOwners, g.restoreTrains, g.checkStates, g.restoreCourse} {
		if err := restore(&s); err != nil {
			return err
		}
	}
	return nil
}

// misread names the key that JSON could not take.
func misread(under string, err error) error {
	wrong, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	key := under + strings.Join(slices.Collect(wrong.JSONPointer.Tokens()), ".")
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return impossible(key, "a complete position has no such key")
	case wrong.Err != nil:
		return impossible(key, "%v", wrong.Err)
	}
	return impossible(key, "this is not the kind of value that the key takes")
}

// restoreState hands each key of the table to the state that has it.
func (g scenario) restoreState(s *saved) error {
	for _, key := range slices.Sorted(maps.Keys(s.State)) {
		text, err := json.Marshal(map[string]any{key: s.State[key]})
		if err != nil {
			return err
		}
		err = impossible("state."+key, "a complete position has no such key")
		for _, state := range g.states {
			var has map[string]any
			if written, _ := json.Marshal(state, savedSpelling(g.Game)); json.Unmarshal(written, &has) == nil && has[key] != nil {
				err = misread("state.", json.Unmarshal(text, state, savedSpelling(g.Game)))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// CheckedState is a State whose saved values an editor could make impossible.
type CheckedState interface {
	// Check names the first key of the state that does not fit the rest of a
	// restored position, and says why. Both are empty if all fits.
	Check(*Game) (key, problem string)
}

func (g scenario) checkStates(*saved) error {
	for _, state := range g.states {
		if checked, ok := state.(CheckedState); ok {
			if key, problem := checked.Check(g.Game); problem != "" {
				return impossible("state."+key, "%s", problem)
			}
		}
	}
	return nil
}

// numbered reads a name and the number that may follow its slash, as in "57/2".
func numbered(text string, usual int) (name string, number int) {
	name, digits, _ := strings.Cut(strings.ReplaceAll(text, " ", ""), "/")
	if number, err := strconv.ParseUint(digits, 10, 8); err == nil {
		return name, int(number)
	} else if digits != "" {
		return text, usual
	}
	return name, usual
}

func (g scenario) restoreBoard(s *saved) error {
	g.Board = g.Map.NewBoard()
	g.Board.Phase = g.PhaseIndex
	for h := range g.Map.Hexes() {
		lays := s.Tunnels[h]
		if tile, laid := s.Tiles[h]; laid {
			lays = append([]string{tile}, lays...)
		}
		for _, lay := range lays {
			key := "tiles." + string(g.Map.Hex(h).ID)
			id, rotation := numbered(lay, 0)
			tile, known := g.Map.FindTile(events.Tile(id))
			if !known {
				return impossible(key, "this game has no tile %.40q", id)
			}
			if why := g.Board.Put(track.Lay{Hex: h, Tile: tile, Rotation: events.Rotation(rotation)}); why != track.OK {
				return impossible(key, "tile %s cannot lie there in rotation %d: %v", id, rotation, why)
			}
		}
	}
	for tile, lost := range s.LostTiles {
		g.Board.LoseTiles(tile, lost)
	}
	// Stations take their slots first, since a reservation can do without one.
	var err error
	for i := range g.Companies {
		err = cmp.Or(err, g.putTokens(s.Companies[i].Tokens, track.Token{Owner: track.Owner(i)}),
			g.putTokens(s.Companies[i].Beside, track.Token{Owner: track.Owner(i), Slot: track.Beside}))
	}
	for i := range g.Companies {
		err = cmp.Or(err, g.putTokens(s.Companies[i].Reserved, track.Token{Owner: track.Owner(i), Reserved: true}))
	}
	return err
}

func (g scenario) putTokens(places []string, token track.Token) error {
	key, usual := "companies."+g.Companies[token.Owner].String()+".tokens", 0
	if token.Reserved {
		usual = track.AnyCity
	}
	for _, place := range places {
		id, stop := numbered(place, usual)
		h, known := g.Map.FindHex(events.Hex(id))
		if !known {
			h, known = g.Map.FindHex(events.Hex(strings.ToUpper(id)))
		}
		if !known {
			return impossible(key, "this game has no hex %.40q", id)
		}
		token.City = track.City{Hex: h, Stop: stop}
		if why := g.Board.PutToken(token); why != track.OK {
			return impossible(key, "no token can go on %s: %v", place, why)
		}
	}
	return nil
}

// restoreOwners gives out the cash and the privates.
func (g scenario) restoreOwners(s *saved) error {
	for i := range g.Privates {
		kept := s.Privates[g.Privates[i].ID]
		g.Privates[i] = kept.Private
		g.Privates[i].Owner, g.Privates[i].Closed = books.Box, !kept.Unsold
	}
	cash, privates := maps.Clone(s.Accounts), map[books.Account][]events.Private{}
	for i := range g.Players {
		p := s.Players[i]
		g.Players[i], cash[books.Of(p.Seat)], privates[books.Of(p.Seat)] = p.Player, p.Cash, p.Privates
	}
	for i, c := range g.Companies {
		cash[c.Account], privates[c.Account] = s.Companies[i].Cash, s.Companies[i].Privates
	}
	cash[books.Bank] = s.Bank
	for a := books.Bank; int(a) < len(g.books.Accounts()); a++ {
		g.books.Pay(books.Box, a, cash[a]-g.books.Cash(a), startReason, books.NoStock)
		for _, id := range privates[a] {
			p := g.Private(id)
			if p == nil || p.Owner != books.Box {
				return impossible("privates", "%q has two owners", id)
			}
			p.Owner, p.Closed = a, false
		}
	}
	if g.Playing() == 0 {
		return impossible("players", "everybody is out")
	}
	return nil
}

func (g scenario) restoreTrains(s *saved) error {
	g.Depot.Discards, g.Depot.sold = s.PoolTrains, 0
	for card, spec := range g.Spec.Trains {
		kept := s.Trains[g.Train(spec.ID)]
		if g.Depot.Left[card], g.Depot.Taken[card] = kept.Left, kept.Taken; kept.Seen {
			g.Depot.sold |= 1 << card
		}
	}
	return nil
}

func (g scenario) restoreCourse(s *saved) error {
	switch {
	case s.Next == events.NoSeat || s.Auction.Seat == events.NoSeat || s.Auction.LastActor == events.NoSeat:
		return impossible("next", "somebody has to be next")
	case s.Turn < 0 || s.Turn > lastStockRound:
		return impossible("turn", "must be from 0 to %d", lastStockRound)
	case s.Interrupted.Turn.Step < 0 || s.SetLength > lastStockRound:
		return impossible("operating_rounds", "no game can stand there")
	case !s.Auction.Over && s.Interrupted.Round != view.AuctionRound:
		return impossible("auction.over", "must be true, unless the auction is the round that was interrupted")
	}
	g.Number, g.Priority, g.TurnCount, g.end, g.Auction = s.Turn, s.Next, s.TurnsTaken, s.Ending, s.Auction
	broken := s.Interrupted
	g.Op = OperatingState{Number: s.InSet, Of: s.SetLength, Opened: s.RoundsOpened, Queue: broken.Queue, Company: broken.Company, Turn: broken.Turn}
	rounds := map[view.Round]*Round{view.AuctionRound: AuctionRound, view.StockRound: StockRound, view.OperatingRound: OperatingRound}
	if round := rounds[broken.Round]; round != nil {
		g.suspended = []course{{round, broken.Stage}}
	}
	switch s.Round {
	case view.OperatingRound:
		g.Op.Number, g.Op.Opened = max(g.Op.Number, 1)-1, max(g.Op.Opened, 1)-1
	case view.StockRound:
	default:
		return impossible("round", "must be stock or operating")
	}
	g.Begin(rounds[s.Round])
	return nil
}
