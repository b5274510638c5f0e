package expect

import (
	"errors"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"scrip/commands/internal/words"
)

func TestCheck(t *testing.T) {
	p, err := Read(jsontext.Value(`{"over":false,"next":null,"winners":["Ann","J. R. Ewing"],"prices":{"ALCOA":130,"WOOL":30},
		"players":{"Ann":{"cash":1200,"shares":{"ALCOA":3}},"J. R. Ewing":{"cash":-5,"shares":{}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	const met, unmet, senseless = "met", "unmet", "senseless"
	for line, want := range map[string]string{
		`players.Ann.cash 1200`:         met,
		`ann.CASH == $1,200`:            met,
		`ann.cash=1200`:                 met,
		`Ann.cash >= 1201`:              unmet,
		`Ann.cash != 1200`:              unmet,
		`Ann.cash 12`:                   unmet,
		`J. R. Ewing.cash = -5`:         met,
		`"J. R. Ewing.shares" {}`:       met,
		`Ann.shares {"alcoa": 3}`:       met,
		`Ann.shares.wool 0`:             met,
		`Ann.shares.wool 1`:             unmet,
		`Ann.shares.wol 0`:              senseless,
		`winners ["Ann","J. R. Ewing"]`: met,
		`winners Ann`:                   unmet,
		`winners.0 ann`:                 met,
		`over false`:                    met,
		`next null`:                     met,
		`next > 3`:                      senseless,
		`ovr false`:                     senseless,
		`over.x false`:                  senseless,
		`over`:                          senseless,
		`over =`:                        senseless,
	} {
		split, _ := words.Split(line, nil)
		err, got := p.Check(split), met
		if _, failed := errors.AsType[*Failure](err); failed {
			got = unmet
		} else if err != nil {
			got = senseless
		}
		if got != want {
			t.Errorf("expect %s is %s (%v), want %s", line, got, err, want)
		}
	}
}
