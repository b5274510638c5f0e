package postman

import (
	"strconv"
	"testing"
)

func TestTheLastTenEditionsOfNewsAreKept(t *testing.T) {
	var p Postman
	for edition := 1; edition <= 12; edition++ {
		p.tell(strconv.Itoa(edition))
	}
	if got := p.State(); got.Edition != 12 || len(got.News) != 10 || got.News[0][0] != "3" || got.News[9][0] != "12" {
		t.Errorf("got %+v", got)
	}
}
