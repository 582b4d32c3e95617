package hooks

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// Records has, on the bus, the hooks that an EventSource's pods have created for one URL. Neither server tells those
// from hooks that a person has made, which must stay when they are duplicates or leave the spec.
type Records struct {
	Aside *bus.Aside
	URL   string
}

// summary is all that a record holds. Later releases must read it.
type summary struct {
	// Target is the key of the Target that last had the hook.
	Target string `json:"target"`
}

// find returns a hook's record, which is not stored if it has none, and the key of its target.
func (r Records) find(ctx context.Context, id int64) (record *bus.Item, target string, err error) {
	sum := sha256.Sum256([]byte(r.URL + "\n" + strconv.FormatInt(id, 10)))
	record = &bus.Item{Group: fmt.Sprintf("%x", sum[:8]), Name: "hook"}
	stored, err := r.Aside.List(ctx, record.Group)
	if err != nil || len(stored) == 0 {
		return record, "", err
	}
	var s summary
	_ = json.Unmarshal(stored[0].Summary, &s) // A damaged record is no target's, so its hook stays.
	return stored[0], s.Target, nil
}

// keep records a new hook. One that has a record passes to the target, so it stays when the spec only names its owner
// in another way, such as by id in place of the path.
func (r Records) keep(ctx context.Context, target string, id int64, isNew bool) error {
	record, former, err := r.find(ctx, id)
	if err != nil || former == target || !record.IsStored() && !isNew {
		return err
	}
	record.Summary, _ = json.Marshal(summary{target}) // It cannot fail for a string.
	return r.Aside.Put(ctx, record, nil)
}

// remove deletes those of a target's hooks that it has a record for, and returns the ids of the others.
func (r Records) remove(ctx context.Context, from *registration, found []Hook) (foreign []int64, err error) {
	for _, hook := range found {
		record, target, err := r.find(ctx, hook.ID)
		if err != nil {
			return nil, err
		}
		if target != from.Key() {
			foreign = append(foreign, hook.ID)
			continue
		}
		if err := from.remove(ctx, []Hook{hook}); err != nil {
			return nil, err
		}
		_ = r.Aside.Delete(ctx, record) // A record without its hook does no harm, and goes with the EventSource.
	}
	return foreign, nil
}
