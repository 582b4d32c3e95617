package luascript

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// CompileUnguarded returns a script as it was written, with the same libraries and all of the payload.
func CompileUnguarded(text string) (*Script, error) {
	chunk, err := parse.Parse(strings.NewReader("return (function(...) "+text+"\nend)()"), chunkName)
	if err != nil {
		return nil, err
	}
	code, err := lua.Compile(chunk, chunkName)
	return &Script{code: code, decoding: sandbox.Decoding{Convert: decodingFor(chunk).Convert}}, err
}
