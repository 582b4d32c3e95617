package luascript

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// CompileUnguarded returns a script as it was written, with the same libraries.
func CompileUnguarded(text string) (*Script, error) {
	chunk, err := parse.Parse(strings.NewReader("return (function(...) "+text+"\nend)()"), chunkName)
	if err != nil {
		return nil, err
	}
	code, err := lua.Compile(chunk, chunkName)
	return &Script{code: code}, err
}
