package site

import (
	"errors"
	"strings"
	"testing"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// inLateInterest is a game of 1856 in which GW has borrowed, has had its run skipped, and is at its trains step.
func inLateInterest(t *testing.T, set ...string) *projection.Log {
	log := start(t, variants.Request{Title: "1856", Players: []events.Player{"Ann", "Bob", "Cy"}, Set: set}, 0)
	play(t, log, &events.Bid{Private: "FT", Price: 20}, &events.Bid{Private: "WSRC", Price: 40}, &events.Bid{Private: "TCC", Price: 50},
		&events.Bid{Private: "GLSC", Price: 70}, &events.Bid{Private: "NFSBC", Price: 100}, &events.Bid{Private: "SCFTC", Price: 100},
		&events.Par{Company: "GW", Price: 100}, &events.Pass{}, &events.Pass{}, &events.Pass{},
		&events.Loan{Company: "GW"}, &events.Pass{Company: "GW"})
	return log
}

func treasuryOfGW(log *projection.Log) events.Money { return log.Status().Companies[0].Cash }

func TestAnExportHasTheSiteCollectInterestOnTime(t *testing.T) {
	text, again := roundTrip(t, inLateInterest(t))
	if !strings.Contains(text, `"log"`) || treasuryOfGW(again) != 290 {
		t.Errorf("GW has %d, want 290, from:\n%s", treasuryOfGW(again), text)
	}
}

func TestANoteIsExportedOnlyWhereItCollectsNoInterest(t *testing.T) {
	log := inLateInterest(t, "site_quirks=true")
	play(t, log, &events.Note{Text: "Thinking"}, &events.BuyTrain{Company: "GW", Train: "2", Price: 100})
	if text, _ := roundTrip(t, log); strings.Index(text, "Thinking") < strings.Index(text, "buy_train") {
		t.Errorf("the note is missing, or comes before the train:\n%s", text)
	}
}

func TestChatCollectsLateInterest(t *testing.T) {
	text, before := roundTrip(t, inLateInterest(t, "site_quirks=true"))
	end := strings.Index(text, "\n ],\n \"description\"")
	chat := mustLoad(t, text[:end]+`,{"id":99,`+act("message", "2", `"message":"Hello"`)+"}"+text[end:])
	if treasuryOfGW(before) != 300 || treasuryOfGW(chat) != 290 {
		t.Errorf("GW has %d and then %d, want 300 and 290", treasuryOfGW(before), treasuryOfGW(chat))
	}
}

func TestTheActionsOf1856AreChecked(t *testing.T) {
	text, _ := roundTrip(t, inLateInterest(t, "site_quirks=true"))
	for want, change := range map[string][2]string{
		"corporations have to be []": {`"corporations": []`, `"corporations": ["GW"]`},
		"next loan is number 0":      {`"loan": 0`, `"loan": 1`},
		"no loan number 0":           {"take_loan", "payoff_loan"},
	} {
		_, err := load(strings.Replace(text, change[0], change[1], 1))
		if _, illegal := errors.AsType[*IllegalAction](err); !illegal || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
