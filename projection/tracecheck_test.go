package projection

import (
	"strings"
	"testing"
)

// shortTrace is the start of a game of 1835, with a tile that is not connected.
const shortTrace = `{"kind":"game","title":"1835","players":["A","B","C"],"options":{"start_packet_order":"standard"},"complete":false}
{"kind":"round","round":"start 1"}
{"who":"A","kind":"buy_lot","lot":"M1","price":80}
{"who":"B","kind":"pass"}
{"who":"C","kind":"pass"}
{"who":"A","kind":"pass"}
{"kind":"books","after":"start 1","phase":"2","bank":10200,"companies":{"M1":{"cash":80,"president":"A","trains":[],"tokens":["H2"]}},` +
	`"players":{"A":{"cash":520,"worth":520},"B":{"cash":600,"worth":600},"C":{"cash":600,"worth":600}}}
{"kind":"round","round":"operating 0.1"}
{"who":"M1","kind":"turn"}
{"who":"M1","kind":"lay","hex":"E9","tile":"9","rotation":1,"cost":0,"unconnected":true}
{"who":"M1","kind":"buy_train","train":"2","from":"bank","price":80}
`

func TestAReplayNoticesWhatIsWrong(t *testing.T) {
	if _, err := playTrace([]byte(shortTrace)); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ right, wrong, line string }{
		{`"complete":false`, `"complete":true`, "ends with a result"},
		{`"lot":"M1","price":80`, `"lot":"M1","price":85`, "line 3"},
		{`"B","kind":"pass"`, `"C","kind":"pass"`, "line 4"},
		{`"bank":10200`, `"bank":10201`, "line 7"},
		{`"cash":520,"worth":520`, `"cash":520,"worth":600`, "line 7"},
		{`operating 0.1`, `operating 1.1`, "line 8"},
		{`"M1","kind":"turn"`, `"M2","kind":"turn"`, "line 9"},
		{`"cost":0`, `"cost":50`, "line 10"},
		{`,"unconnected":true`, ``, "line 10"},
		{`"hex":"E9","tile":"9","rotation":1`, `"hex":"H2","tile":"202","rotation":2`, "line 10"},
		{`"from":"bank","price":80`, `"from":"bank","price":80,"president_pays":5`, "line 11"},
	} {
		if _, err := playTrace([]byte(strings.Replace(shortTrace, c.right, c.wrong, 1))); err == nil || !strings.Contains(err.Error(), c.line) {
			t.Errorf("with %s, the error must say %q, and is: %v", c.wrong, c.line, err)
		}
	}
}
