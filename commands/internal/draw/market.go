package draw

import "scrip/projection/view"

func marketBoard(s view.Status) Picture {
	var parts []part
	for i, p := range s.Players {
		parts = append(parts, part{marks: []mark{text{at: point{margin, 30 + 24*float64(i)}, words: string(p.Name) + ": " + p.Where, size: 16, align: left}}})
	}
	return newPicture(point{600, 300}, parts)
}
