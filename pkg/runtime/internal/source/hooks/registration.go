package hooks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
)

const maxPages = 20

// registration is what is known of one target's hook.
type registration struct {
	Target

	// pages has the list of hooks as it was last read, by cursor.
	pages map[string]Page[Hook]
	// secret is what this pod last gave the hook, or nil.
	secret *string
	// made is the id of the hook that this pod last created, or 0.
	made int64
	// duplicates has the hooks besides the oldest, as register last found them.
	duplicates []Hook
}

// register creates the hook, or makes the oldest one match the spec.
// It returns that as it was found, or a zero Hook if there was none.
func (r *registration) register(ctx context.Context) (Hook, error) {
	found, err := r.list(ctx)
	r.duplicates = found[min(1, len(found)):]
	if err != nil {
		return Hook{}, err
	}
	secret := r.Secret()
	if len(found) > 0 && found[0].AsWanted && !found[0].Disabled && r.secret != nil && *r.secret == secret {
		return found[0], nil
	}
	// An ETag says nothing of a page that has come after its own.
	r.pages, r.secret = nil, nil
	var kept Hook
	if len(found) == 0 {
		r.made, err = r.Create(ctx, secret)
	} else {
		kept, err = found[0], r.repair(ctx, found[0], secret)
	}
	if err == nil {
		r.secret = &secret
	}
	return kept, err
}

func (r *registration) repair(ctx context.Context, hook Hook, secret string) error {
	var err error
	if reviver, can := r.Target.(Reviver); can && hook.Disabled {
		err = reviver.Revive(ctx, hook.ID)
	}
	return cmp.Or(err, r.Update(ctx, hook.ID, secret))
}

func (r *registration) list(ctx context.Context) ([]Hook, error) {
	var all []Hook
	pages := map[string]Page[Hook]{}
	for cursor, read := "", 0; read == 0 || cursor != ""; read++ {
		if read == maxPages {
			return nil, fmt.Errorf("it has more than %d pages of hooks", maxPages)
		}
		page, err := r.List(ctx, Query{cursor, r.pages[cursor].ETag})
		if errors.Is(err, ErrNotModified) {
			page = r.pages[cursor]
		} else if err != nil {
			return nil, err
		}
		pages[cursor] = page
		all, cursor = append(all, page.Items...), page.Next
	}
	r.pages = pages
	slices.SortFunc(all, func(a, b Hook) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b Hook) bool { return a.ID == b.ID }), nil
}

func (r *registration) remove(ctx context.Context, hooks []Hook) error {
	for _, hook := range hooks {
		if err := r.Delete(ctx, hook.ID); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}
