// Package luascript runs users' Lua scripts within the limits of package sandbox.
package luascript

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

const (
	stepPrice = 16
	chunkName = "script"
)

// errorStart matches the line of an error, and as much of the interpreter's own messages as cannot quote a value.
var errorStart = regexp.MustCompile(`^` + chunkName + `:(\d+):( (?:attempt to|cannot perform|bad argument|stack overflow|invalid)[ #\w-]*)?`)

// Script is safe for concurrent use. Each run has an interpreter of its own.
type Script struct {
	code     *lua.FunctionProto
	decoding sandbox.Decoding
	unused   sets.Set[string]
	runner   sandbox.Runner
}

// Compile parses and compiles a script, and runs nothing.
func Compile(text string) (script *Script, err error) {
	if err := sandbox.CheckText(text); err != nil {
		return nil, err
	}
	defer func() {
		if problem := recover(); problem != nil {
			err = fmt.Errorf("%v", problem)
		}
		if err != nil {
			script, err = nil, fmt.Errorf("is not valid Lua: %s", strings.Join(strings.Fields(err.Error()), " "))
		}
	}()
	chunk, err := parse.Parse(strings.NewReader(text), chunkName)
	if err == nil {
		err = sandbox.CheckNesting(chunk)
	}
	if err != nil {
		return nil, err
	}
	script = &Script{decoding: decodingFor(chunk), unused: unusedBy(chunk)}
	script.code, err = lua.Compile(guarded(chunk), chunkName)
	return script, err
}

// Test reports whether the script returns true for a payload. An error does not quote the payload.
func (s *Script) Test(ctx context.Context, payload *sandbox.Document) (bool, error) {
	return sandbox.Run(ctx, &s.runner, func(budget *sandbox.Budget) (bool, error) {
		result, err := s.run(newHost(budget), payload)
		return result == lua.LTrue, err
	})
}

// Transform returns, as JSON, the table that the script returns for a payload.
func (s *Script) Transform(ctx context.Context, payload *sandbox.Document) ([]byte, error) {
	return sandbox.Run(ctx, &s.runner, func(budget *sandbox.Budget) ([]byte, error) {
		host := newHost(budget)
		result, err := s.run(host, payload)
		if err != nil {
			return nil, err
		}
		if result.Type() != lua.LTTable {
			return nil, fmt.Errorf("returned %s; it must return a table", result.Type())
		}
		value, err := (&exporter{host: host, room: sandbox.MaxValue}).export(result, 0)
		if err != nil {
			return nil, err
		}
		return sandbox.Encode(value)
	})
}

func (s *Script) run(host *host, payload *sandbox.Document) (lua.LValue, error) {
	event, err := host.budget.DecodeObject(payload, s.decoding)
	if err != nil {
		return nil, err
	}
	state := lua.NewState(lua.Options{
		SkipOpenLibs: true, MinimizeStackMemory: true,
		RegistrySize: 256, RegistryGrowStep: 4 << 10, RegistryMaxSize: 64 << 10,
	})
	defer state.Close()
	host.openLibraries(state, s.unused)
	state.SetGlobal(eventName, host.imported(state, event))
	state.SetContext(host.budget.PerStep(stepPrice))
	state.Push(state.NewFunctionFromProto(s.code))
	for _, guard := range host.guards() {
		state.Push(state.NewFunction(guard))
	}
	if err := state.PCall(len(guardNames), lua.MultRet, nil); err != nil {
		return nil, host.withoutValues(err)
	}
	return state.Get(-1), nil
}

func (h *host) withoutValues(err error) error {
	switch found := errorStart.FindStringSubmatch(err.Error()); {
	case found == nil:
		return errors.New("raised an error")
	case h.raised || found[2] == "":
		return fmt.Errorf("failed in line %s", found[1])
	default:
		return fmt.Errorf("failed in line %s: %s", found[1], strings.TrimSpace(found[2]))
	}
}
