// Package jq runs users' jq programs within the limits of package sandbox.
package jq

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

const stepPrice = 32

// Program is safe for concurrent use.
type Program struct {
	code   *gojq.Code
	runner sandbox.Runner
}

// Compile parses and compiles a program, and runs nothing. A program is given no environment, inputs or modules.
func Compile(text string) (*Program, error) {
	if err := sandbox.CheckText(text); err != nil {
		return nil, err
	}
	code, err := compile(text)
	if err != nil {
		return nil, fmt.Errorf("is not a valid jq program: %w", err)
	}
	return &Program{code: code}, nil
}

// Transform returns the first output for a payload. Both are JSON objects. An error does not quote the payload.
func (p *Program) Transform(ctx context.Context, payload *sandbox.Document) ([]byte, error) {
	return sandbox.Run(ctx, &p.runner, func(budget *sandbox.Budget) ([]byte, error) {
		input, err := budget.DecodeObject(payload, sandbox.Decoding{Convert: func(n number.Text) any { return json.Number(n) }})
		if err != nil {
			return nil, err
		}
		output, _ := p.code.RunWithContext(budget.PerStep(stepPrice), input, budget).Next()
		switch output := output.(type) {
		case error:
			return nil, withoutValues(output)
		case map[string]any:
			if err := budget.Admit(size(output)); err != nil {
				return nil, err
			}
			return sandbox.Encode(output)
		}
		return nil, errors.New("the first output is missing, or is not an object")
	})
}

func withoutValues(err error) error {
	if _, raised := errors.AsType[gojq.ValueError](err); raised {
		return errors.New("the program raised an error")
	}
	text := err.Error()
	if end := strings.IndexAny(text, `:("`); end >= 0 {
		text = text[:end]
	}
	if function, _, found := strings.Cut(text, " cannot be applied to"); found {
		text = function + " cannot be applied to its input"
	}
	return fmt.Errorf("failed: %s", strings.TrimSuffix(strings.TrimSpace(text), " but got"))
}
