// Package md2man takes the place of the library with which urfave/cli can write man pages.
//
// scrip writes none, but the real library fills tables and compiles regular expressions
// at every start, which is a twentieth of a command's time. urfave/cli has a build tag
// to leave it out, but a module cannot set tags for those who run "go install". So
// scrip's go.mod replaces the library with this package.
package md2man

// Render returns the Markdown as it is. Only cli.App.ToMan calls it.
func Render(markdown []byte) []byte { return markdown }
