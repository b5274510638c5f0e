package session

import (
	"net/url"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/saves"
	"scrip/variants"
)

func TestAReplyOpensAMailWhoseLinkBringsTheTurn(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	phone := func() *Device {
		return &Device{Saves: saves.Machine{Store: new(saves.Memory), Home: "home"}, Now: func() time.Time { return time.Unix(1.9e9, 0) }}
	}
	ann, bob := phone(), phone()
	game, err := ann.NewGame(NewGame{
		Request: variants.Request{Players: []events.Player{"Ann", "Bob & Co", "Cy"}},
		Postal:  true, Founder: Seat{As: "Ann", Email: "ann+scrip@example.org"},
	}, ann.Now())
	must(err)
	must(bob.Session("game").Create(game))
	joined, err := bob.Session("game").Join(Seat{As: "Bob"})
	must(err)

	reply, err := bob.ReplyFor(joined.Game, "https://club.example.org/")
	must(err)
	mailto, err := url.Parse(reply.Mailto)
	must(err)
	if mailto.Opaque != "ann%2Bscrip@example.org" || mailto.Query().Get("subject") != reply.Subject ||
		!strings.Contains(reply.Subject, "Bob & Co") || len(reply.Lacking) != 1 {
		t.Errorf("got %+v", reply)
	}
	got, err := ann.ReadCopy(strings.NewReader(mailto.Query().Get("body")), nil)
	if must(err); got.Fingerprint() != joined.Game.Fingerprint() {
		t.Errorf("the link brings %d lines", len(got.Lines()))
	}
	if advice := strings.Join(bob.IsLatest(got), " "); !strings.Contains(advice, got.Fingerprint()) || !strings.Contains(advice, "yours is line 3") {
		t.Errorf("got %s", advice)
	}
}
