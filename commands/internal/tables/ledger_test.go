package tables

import "testing"

func TestSpreadsheetRunsNoText(t *testing.T) {
	for text, want := range map[string]string{
		"Ann": "Ann", "Mary-Lou": "Mary-Lou", "=1+1": "'=1+1", "+A1": "'+A1", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)",
		"\u00a0=1": "'\u00a0=1", "＝1": "'＝1", "a;=1": "a;'=1", `a;"=1`: `a;'"=1`, "\t=1": `\u0009=1`, "a\r\n=1": `a\u000d\u000a=1`,
	} {
		if got := textCell(text); got != want {
			t.Errorf("%q is written %q, want %q", text, got, want)
		}
	}
}
