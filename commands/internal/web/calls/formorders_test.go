package calls_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
)

func TestEveryOrderIsGivenFromItsForm(t *testing.T) {
	p := newPage(t)
	p.start("1830", "Ann", "Bob", "Cy")
	give := func(id, want string, values map[string]string) {
		t.Helper()
		s := p.must(filled(form(t, p.look(), id), values)).Screen
		if move := s.Story[len(s.Story)-1].Move; move != want {
			t.Errorf("%s gave %q, want %q", id, move, want)
		}
	}
	give("order-bid", "order bid CS 60", map[string]string{"Player": "Cy", "Lot": "CS", "Limit": "60"})
	give("order-pass", "order pass --always --also",
		map[string]string{"Player": "Cy", "Pass to the end of the round, whatever the others do": "true", "Keep my earlier orders": "true"})
	give("order-none", "order none", map[string]string{"Player": "Cy"})
	chance := rand.New(rand.NewPCG(1, 1))
	p.advance(chance, func(_ *projection.Log, next events.Event) bool { return next.Type() == "buy_share" })
	give("order-buy", "order buy 'B&O' --to 40% --from cheapest --then pass",
		map[string]string{"Company": "B&O", "Until I hold (%)": "40", "From": "cheapest", "Then pass for me": "true"})
	var operating events.Company
	p.advance(chance, func(game *projection.Log, next events.Event) bool {
		operating = game.Status().Operating
		return next.Type() == "lay"
	})
	give("order-repeat", "order repeat "+string(operating), map[string]string{"Company": string(operating)})
}

func TestAPrivateOrderStaysOutOfTheLog(t *testing.T) {
	ann, bob := postalPair(t, "1830")
	before := bob.look()
	s := bob.must(filled(form(t, before, "order-bid"), map[string]string{"Lot": "CS", "Limit": "60", "Keep it out of the log": "true"})).Screen
	if s.Version != before.Version {
		t.Fatalf("the log is at line %d", s.Seq)
	}
	ann.play("bid CS 45")
	if s = bob.receiveFrom(ann).Screen; s.Story[len(s.Story)-1].Move != "bid CS 50" || strings.Contains(string(bob.mail()), `"order"`) {
		t.Errorf("the story is %+v", s.Story)
	}
	cancelled := bob.must(filled(form(t, s, "order-none"), nil)).Screen
	ann.receiveFrom(bob)
	ann.play("bid CS 55")
	if after := bob.receiveFrom(ann).Screen; cancelled.Version != s.Version || after.Mover != "Bob" {
		t.Errorf("after the order was cancelled, the story is %+v", after.Story)
	}
	// Nothing would make its moves on a phone.
	phone := newPhone(t)
	phone.must(calls.Request{Call: "new", New: calls.NewGame{Title: "1830", Players: []events.Player{"Ann", "Bob"}, Postal: true, As: "Ann"}})
	phone.fails(calls.Request{Call: "play", Move: "order pass --private"}, "usage", "private order")
}
