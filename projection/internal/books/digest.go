package books

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"sync"
)

// digestBytes is how much of the SHA-256 a line carries. The digest finds
// honest disagreements; forgery is the business of hashes and signatures.
const digestBytes = 4

// cell is one balance and the label that it has in the digested text.
type cell struct {
	label string
	index int
}

// cellsOnce lists the balances in the order of the digest, when first asked.
func cellsOnce(h *headings) func() []cell {
	return sync.OnceValue(func() []cell {
		assets := append([]string{""}, h.stocks...)
		var cells []cell
		for a := int(Bank); a < len(h.accounts); a++ {
			for column, asset := range assets {
				cells = append(cells, cell{h.accounts[a] + "\t" + asset + "\t", a*h.width + column})
			}
		}
		slices.SortFunc(cells, func(a, b cell) int { return cmp.Compare(a.label, b.label) })
		return cells
	})
}

// Digest sums up the books in eight hex digits: the start of the SHA-256 of one
// line "account TAB stock TAB amount LF" for each balance that is not zero,
// sorted bytewise. The stock is empty for cash, and the Box is left out.
func (b *Books) Digest() string {
	if b.digest != "" {
		return b.digest
	}
	text := make([]byte, 0, 2048)
	for _, c := range b.digested() {
		if amount := b.balances[c.index]; amount != 0 {
			text = append(strconv.AppendInt(append(text, c.label...), amount, 10), '\n')
		}
	}
	sum := sha256.Sum256(text)
	b.digest = hex.EncodeToString(sum[:digestBytes])
	return b.digest
}
