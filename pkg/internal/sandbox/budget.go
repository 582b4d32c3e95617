package sandbox

import "context"

// Budget is what one run may still use. Its allowance is never given back, so it bounds work the same way on any machine.
// Once it has refused it always does, so a script gains nothing by catching the error.
type Budget struct {
	ctx       context.Context //nolint:containedctx // It lives as long as one call.
	cancelled <-chan struct{}
	left      int
	memory    memory
	err       error
	// input keeps a shared value alive for other runs.
	input *decoded
}

// Spend takes bytes from the allowance, and holds them.
func (b *Budget) Spend(bytes int) error {
	b.left -= bytes
	if b.err == nil && b.left < 0 {
		b.err = ErrAllowance
	}
	return b.Hold(bytes)
}

// Hold counts bytes as memory that the run may have taken, and looks at the clock.
func (b *Budget) Hold(bytes int) error {
	if b.err != nil {
		return b.err
	}
	select {
	case <-b.cancelled:
		b.err = context.Cause(b.ctx)
	default:
		b.err = b.memory.add(bytes)
	}
	return b.err
}

// Expect refuses bytes that would not fit. Call it before one step takes much memory.
func (b *Budget) Expect(bytes int) error {
	if b.err == nil && bytes > smallRun {
		b.err = b.memory.check(bytes)
	}
	return b.err
}

// ExpectFor is Expect for a run that is one step over a payload.
func (b *Budget) ExpectFor(payload []byte, bytes int) error {
	b.memory.payload = len(payload)
	return b.Expect(bytes)
}

// Admit refuses a value that is too large. The size is a float so that a forecast cannot overflow.
func (b *Budget) Admit(size float64) error {
	switch {
	case b.err != nil:
	case size > MaxValue:
		b.err = ErrTooLarge
	case size > smallRun:
		b.err = b.memory.enlarge()
	}
	return b.err
}

// Make admits a value and pays for it.
func (b *Budget) Make(size float64) error {
	if err := b.Admit(size); err != nil {
		return err
	}
	return b.Spend(int(max(size, 0)))
}

// PerStep returns a context for an interpreter that calls Done before each instruction. Each call costs price.
func (b *Budget) PerStep(price int) context.Context { return &stepper{b.ctx, b, price} }

type stepper struct {
	context.Context //nolint:containedctx // It is one.
	budget          *Budget
	price           int
}

var closed = func() chan struct{} {
	c := make(chan struct{})
	close(c)
	return c
}()

func (s *stepper) Done() <-chan struct{} {
	if s.budget.Spend(s.price) != nil {
		return closed
	}
	return nil
}

func (s *stepper) Err() error { return s.budget.err }
