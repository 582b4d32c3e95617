package lattice

import (
	"context"
	"errors"
	"time"
)

// Deployer works for all exports of one cluster. Calls for different exports may run at once; those for one may not.
type Deployer struct{ pace Pace }

// New makes no call and starts no goroutine. Its error names the setting to fix.
func New(settings Settings) (*Deployer, error) {
	return &Deployer{pace: settings.Pace.withDefaults()}, nil
}

// Deploy takes the steps toward wanted that can be taken now, and says when to call again. It does not wait
// for AWS to finish anything, and keeps its own backoff, so it may be called as often as the caller likes.
func (d *Deployer) Deploy(_ context.Context, _ Export, _ Wanted) Result {
	return Result{State: Unknown, After: d.pace.Slow}
}

// Delete is Deploy in the mode Remove. Once the state is Settled no group is left, and the export is forgotten.
func (d *Deployer) Delete(ctx context.Context, export Export) Result {
	return d.Deploy(ctx, export, Wanted{Mode: Remove})
}

// Plan lists the writes that Deploy would make, and only reads. It waits as long as that takes.
func (d *Deployer) Plan(_ context.Context, _ Export, _ Wanted) ([]Change, error) {
	return nil, errors.ErrUnsupported
}

// Owned lists the exports that have a group of ours, for the sweep of orphans, and says when to ask again.
// The list may be partial while tags are still being read. An error is a *Failure.
func (d *Deployer) Owned(_ context.Context) (exports []Export, after time.Duration, err error) {
	return nil, d.pace.Slow, errors.ErrUnsupported
}
