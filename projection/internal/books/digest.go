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

// heading is an account or a stock as the digested text writes it, with its row or column in the books.
type heading struct {
	label string
	index int
}

// sortedHeadings puts names in the order of the digest. No name holds a tab, so sorting
// the accounts and the stocks apart gives the order of the whole lines.
func sortedHeadings(names []string) []heading {
	all := make([]heading, len(names))
	for i, name := range names {
		all[i] = heading{name + "\t", i}
	}
	slices.SortStableFunc(all, func(a, b heading) int { return cmp.Compare(a.label, b.label) })
	return all
}

// digestOrder lists the rows and the columns in the order of the digest, when first asked.
func digestOrder(h *headings) func() (rows, columns []heading) {
	return sync.OnceValues(func() (rows, columns []heading) {
		rows = slices.DeleteFunc(sortedHeadings(h.accounts), func(row heading) bool { return Account(row.index) == Box })
		return rows, sortedHeadings(append([]string{""}, h.stocks...))
	})
}

// Digest sums up the books in eight hex digits: the start of the SHA-256 of one
// line "account TAB stock TAB amount LF" for each balance that is not zero,
// sorted bytewise. The stock is empty for cash, and the Box is left out.
func (b *Books) Digest() string {
	if b.digest != "" {
		return b.digest
	}
	if b.lines == nil {
		b.lines = make([][]byte, len(b.accounts))
	}
	text := make([]byte, 0, 2048)
	rows, columns := b.digested()
	for _, row := range rows {
		lines := &b.lines[row.index]
		if len(*lines) == 0 {
			*lines = b.appendLines(*lines, row, columns)
		}
		text = append(text, *lines...)
	}
	sum := sha256.Sum256(text)
	b.digest = hex.EncodeToString(sum[:digestBytes])
	return b.digest
}

// appendLines adds one account's lines to a digested text.
func (b *Books) appendLines(text []byte, row heading, columns []heading) []byte {
	balances := b.balances[row.index*b.width:][:b.width]
	for i := range columns {
		if amount := balances[columns[i].index]; amount != 0 {
			text = append(append(text, row.label...), columns[i].label...)
			text = append(strconv.AppendInt(text, amount, 10), '\n')
		}
	}
	return text
}
