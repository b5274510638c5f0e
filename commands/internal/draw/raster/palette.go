package raster

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// paletted keeps the colours that were painted with, and the commonest of the blends
// at their edges. That makes a file of a third of the size, for a mail.
func paletted(canvas *image.RGBA, painted []color.RGBA) *image.Paletted {
	const size = 256
	// Blends are told apart by four bits of each channel.
	shade := func(p []uint8) int { return int(p[0]>>4)<<8 | int(p[1]>>4)<<4 | int(p[2]>>4) }
	counts := map[int]int{}
	eachRun(canvas, func(pixel []uint8, _, _ int) { counts[shade(pixel)]++ })
	var palette color.Palette
	exact := map[color.RGBA]uint8{}
	for i, c := range painted[:min(len(painted), size)] {
		palette, exact[c] = append(palette, c), uint8(i)
	}
	middle := func(s int) color.RGBA {
		return color.RGBA{uint8(s>>8<<4 + 8), uint8(s>>4<<4 + 8), uint8(s<<4 + 8), 255}
	}
	shades := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return cmp.Or(counts[b]-counts[a], a-b) })
	for _, s := range shades[:min(len(shades), size-len(palette))] {
		palette = append(palette, middle(s))
	}
	var nearest [1 << 12]uint8
	for _, s := range shades {
		nearest[s] = uint8(palette.Index(middle(s)))
	}
	out := image.NewPaletted(canvas.Rect, palette)
	eachRun(canvas, func(pixel []uint8, from, to int) {
		index, ok := exact[color.RGBA{pixel[0], pixel[1], pixel[2], 255}]
		if !ok {
			index = nearest[shade(pixel)]
		}
		for i := from; i < to; i++ {
			out.Pix[i] = index
		}
	})
	return out
}

// eachRun visits each stretch of pixels of one colour.
func eachRun(canvas *image.RGBA, visit func(pixel []uint8, from, to int)) {
	pix, from := canvas.Pix, 0
	for i := 4; i <= len(pix); i += 4 {
		if i == len(pix) || [4]uint8(pix[i:]) != [4]uint8(pix[from:]) {
			visit(pix[from:], from/4, i/4)
			from = i
		}
	}
}
