// Package assets holds the page's HTML, styles and scripts, which are served as they are.
//
// The modules in parts are shared with the report. Those in play make the page on which
// a game is played; its entry is start in play/app.js.
package assets

import "embed"

// Files has index.html at its top.
//
//go:embed index.html icon.svg *.js parts play
var Files embed.FS
