package variants

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"scrip/events"
)

var revisionTrio = []events.Player{"Ann", "Bob", "Cy"}

func setUpAt(t *testing.T, title events.Title, revision int, text string, set ...string) (*Setup, error) {
	t.Helper()
	request := Request{Title: title, Players: revisionTrio, Revision: revision, Set: set}
	if text != "" {
		var err error
		if request.Variant, err = Read("case.toml", strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	}
	header, err := Resolve(request)
	if err != nil {
		return nil, err
	}
	return Load(header)
}

func TestEveryRevisionOfEveryTitleOpens(t *testing.T) {
	if !slices.IsSortedFunc(history, func(a, b amendment) int { return a.in - b.in }) {
		t.Error("the history must have the oldest revision first")
	}
	for _, title := range Titles() {
		for revision := 0; revision <= title.Revision+1; revision++ {
			header, err := Resolve(Request{Title: title.Name, Players: []events.Player{"A", "B", "C", "D", "E"}[:title.MinPlayers], Revision: revision})
			if (err != nil) != (revision > title.Revision) {
				t.Fatalf("%s at revision %d: %v", title.Name, revision, err)
			}
			if err != nil {
				continue
			}
			setup, err := Load(header)
			if err != nil {
				t.Fatal(err)
			}
			latest := revision == 0 || revision == title.Revision
			if latest != (setup.Revision == title.Revision) || latest != (len(setup.Differences()) == 0) || latest && setup.Old != (OldRules{}) {
				t.Errorf("%s at revision %d opens at %d, with %+v", title.Name, revision, setup.Revision, setup.Old)
			}
		}
	}
}

// amended is 1830 with a made-up history.
func amended(t *testing.T, amendments ...amendment) *Title {
	t.Helper()
	title, err := Find("1830")
	if err != nil {
		t.Fatal(err)
	}
	twin := *title
	twin.amendments, twin.Revision = amendments, amendments[len(amendments)-1].in
	return &twin
}

func TestOldComponentsAreAPatchOverThePresentOnes(t *testing.T) {
	title := amended(t,
		amendment{in: 2, components: "bank = 9000"},
		amendment{in: 3, components: "bank = 10000\nprivates.SV.income = 7"})
	for revision, want := range map[int][2]events.Money{1: {9000, 7}, 2: {10000, 7}, 3: {12000, 5}} {
		setup, err := title.seat(revision, revisionTrio, false)
		if err == nil {
			err = setup.vary(&Variant{}, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		box := setup.Components.(*Rail)
		if got := [2]events.Money{box.Bank, box.Privates[0].Income}; got != want || len(setup.Changes()) > 0 {
			t.Errorf("revision %d has %v and the changes %v, and should have %v and none", revision, got, setup.Changes(), want)
		}
	}
}

func TestAPinOutlivesAChangeThatIsPatchedBack(t *testing.T) {
	present := pin(t, amended(t, amendment{in: 2}), 1)
	if pin(t, amended(t, amendment{in: 2, components: "privates.SV.income = 7"}), 1) == present {
		t.Error("a patch left the pin as it was")
	}
	if pin(t, amended(t, amendment{in: 2, components: "privates.SV.income = 5"}, amendment{in: 3, components: "privates.SV.income = 7"}), 1) != present {
		t.Error("two patches that cancel out changed the pin")
	}
}

// without is the first release's vocabulary, less one word under each of some names.
func without(words map[string]string) func() *vocabulary {
	v := vocabularyIn("first-release.txt")()
	for i, line := range v.lines {
		if name, _, _ := strings.Cut(line, " "); words[name] != "" {
			v.lines[i] = strings.Join(slices.DeleteFunc(strings.Fields(line), func(w string) bool { return w == words[name] }), " ")
		}
	}
	return func() *vocabulary { return v }
}

func TestAnOldRevisionRefusesLaterKeysAndSwitches(t *testing.T) {
	title := amended(t, amendment{in: 2, known: without(map[string]string{
		"rules.1830": "optional_6_train", "rules.best_run": "required", "variants.Rail": "bank",
		"variants.Train": "price", "variants.Train.counts": "cities", "variants.StartCompany": "pool",
	})})
	for text, key := range map[string]string{
		"rules.optional_6_train = false":      "rules.optional_6_train",
		`rules.best_run = "required"`:         "rules.best_run",
		"BANK = 9000":                         "BANK",
		"trains.2.price = 90":                 "trains.2.price",
		"[[trains]]\nid = '2'\nprice = 90":    "trains.0.price",
		"trains.2.counts = 'Cities'":          "trains.2.counts",
		"start.companies.PRR = { pool = 10 }": "start.companies.PRR.pool",
		"trains.2.count = 5":                  "",
	} {
		variant, err := Read("case.toml", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		setup, _ := title.seat(1, revisionTrio, false)
		refused, _ := errors.AsType[*Error](setup.vary(variant, nil))
		if (refused == nil) != (key == "") || refused != nil && (refused.Key != key || !strings.Contains(refused.Problem, "revision 1")) {
			t.Errorf("%q gave %v, and should be refused at %q", text, refused, key)
		}
	}
}

// later is an event that the first release does not have.
type later struct{ events.Pass }

func TestAnOldRevisionRefusesLaterEventsAndFields(t *testing.T) {
	old := &Setup{known: without(map[string]string{"events.Pass": "private", "events.Route": "past_block", "events.Reveal": "secret"})()}
	for want, e := range map[string]events.Event{
		``:                                &events.Pass{Company: "PRR"},
		`the field "private" of "pass"`:   &events.Proposal{Move: events.Offer{Event: &events.Pass{Private: "CS"}}},
		`the field "past_block" of "run"`: &events.Run{Routes: []events.Route{{}, {PastBlock: true}}},
		`the field "secret" of "cut"`:     &events.Cut{Reveal: events.Reveal{Secret: "00"}},
		`the kind "astonish" of "order"`:  &events.Order{Kind: "astonish"},
		`the move "pass"`:                 &later{},
	} {
		if got := old.Lacks(e); got != want {
			t.Errorf("%#v lacks %q, not %q", e, got, want)
		}
		if got := new(Setup).Lacks(e); got != "" {
			t.Errorf("the latest revision lacks %q", got)
		}
	}
}

func TestRevisionOneTakesAllOfItsOwnComponentsAsAVariant(t *testing.T) {
	for _, name := range firstTitles {
		title, _ := Find(name)
		text, _ := title.TOML()
		_, err := setUpAt(t, name, 1, string(text))
		if refused, ok := errors.AsType[*Error](err); err != nil && (!ok || strings.Contains(refused.Key, ".")) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
