package draw

import "strconv"

// keyEntry explains a sign, which is drawn around (0, 0). Without one it is a note.
type keyEntry struct {
	sign    []mark
	meaning string
}

const signWidth, keyLine = 40, 26

// layKey sets entries in lines from a corner up to a right edge, and says where they end below.
func layKey(entries []keyEntry, corner point, edge float64) (key part, bottom float64) {
	at := corner.plus(point{0, keyLine / 2})
	for _, e := range entries {
		indent := 0.0
		if e.sign != nil {
			indent = signWidth + 6
		}
		meaning := text{words: e.meaning, size: 14, align: left}.within(edge - corner.x - indent)
		if at.x > corner.x && at.x+indent+meaning.width() > edge {
			at = point{corner.x, at.y + keyLine}
		}
		meaning.at = at.plus(point{indent, 0})
		key.add(moved(e.sign, at.plus(point{signWidth / 2, 0}))...)
		key.add(meaning)
		at.x += indent + meaning.width() + 24
	}
	return key, at.y + keyLine/2
}

// figure writes a number bare, as a board has it.
func figure[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }
