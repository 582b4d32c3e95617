package lattice

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"
)

// entry is a group in the VPC, whoever owns it.
type entry struct {
	ownership
	arn, name string
	// tags are kept only for our own groups.
	tags map[string]string
	// read is set once the tags are known. If AWS denies them, or keeps failing at them, the group is skipped until the next listing.
	read, denied, reading bool
	failures              int
}

func (e entry) unread() bool { return !e.read && !e.denied }

// inventory is the listing of the VPC's groups that all exports share.
type inventory struct {
	owner  owner
	client *client

	mu      sync.Mutex
	entries map[string]entry
	// listedAt is when the last complete listing began.
	listedAt time.Time

	// paging guards the listing in progress, which any export may carry on by a page.
	paging   sync.Mutex
	began    time.Time
	seen     map[string]bool
	nextPage *string
}

// listedSince reports whether a complete listing began at t or later.
func (v *inventory) listedSince(t time.Time) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return !v.listedAt.IsZero() && !v.listedAt.Before(t)
}

// find returns the entries that match, ordered by ARN.
func (v *inventory) find(match func(entry) bool) []entry {
	v.mu.Lock()
	defer v.mu.Unlock()
	var found []entry
	for _, e := range v.entries {
		if match(e) {
			found = append(found, e)
		}
	}
	slices.SortFunc(found, func(a, b entry) int { return strings.Compare(a.arn, b.arn) })
	return found
}

// listPage reads the next page of the listing, unless a complete one began after since.
func (v *inventory) listPage(ctx context.Context, p priority, since time.Time) error {
	if !v.paging.TryLock() {
		return errBusy
	}
	defer v.paging.Unlock()
	if v.listedSince(since) {
		return nil
	}
	if v.nextPage == nil {
		v.began, v.seen = time.Now(), map[string]bool{}
	}
	out, err := call(ctx, v.client, p, "ListTargetGroups", v.client.api.ListTargetGroups, &vpclattice.ListTargetGroupsInput{
		VpcIdentifier: &v.owner.vpc, TargetGroupType: types.TargetGroupTypeIp, MaxResults: aws.Int32(batchSize), NextToken: v.nextPage,
	})
	if err != nil {
		if hasStatus(err, http.StatusBadRequest) {
			v.nextPage = nil // The token may have expired.
		}
		return err
	}

	v.mu.Lock()
	defer v.mu.Unlock()
	for _, item := range out.Items {
		e := v.entries[aws.ToString(item.Arn)]
		e.arn, e.name, e.denied = aws.ToString(item.Arn), aws.ToString(item.Name), false
		v.entries[e.arn], v.seen[e.arn] = e, true
	}
	v.nextPage = optional(aws.ToString(out.NextToken))
	if v.nextPage == nil {
		// A listing may lag, so only a 404 removes a group of ours.
		maps.DeleteFunc(v.entries, func(arn string, e entry) bool { return !v.seen[arn] && !e.ours })
		v.listedAt, v.seen = v.began, nil
	}
	return nil
}

// readAny reads the tags of a group that nobody has read or is reading.
func (v *inventory) readAny(ctx context.Context) error {
	for _, e := range v.find(entry.unread) {
		if err := v.readOnce(ctx, bulk, e.arn); !errors.Is(err, errTaken) {
			v.update(e.arn, func(e *entry) {
				if e.denied {
					err = nil
				}
			})
			return err
		}
	}
	return errBusy
}

var errTaken = fmt.Errorf("%w: another export reads these tags", errBusy)

// readOnce reads a group's tags. It returns errTaken if they are known or being read.
func (v *inventory) readOnce(ctx context.Context, p priority, arn string) error {
	taken := true
	v.update(arn, func(e *entry) {
		taken = e.read || e.reading
		if !taken {
			e.reading = true
		}
	})
	if taken {
		return errTaken
	}
	defer v.update(arn, func(e *entry) { e.reading = false })
	return v.readTags(ctx, p, arn)
}

func (v *inventory) readTags(ctx context.Context, p priority, arn string) error {
	out, err := call(ctx, v.client, p, "ListTagsForResource", v.client.api.ListTagsForResource, &vpclattice.ListTagsForResourceInput{ResourceArn: &arn})
	switch {
	case err == nil:
		v.setTags(arn, out.Tags)
	case notFound(err):
		v.remove(arn)
		return nil
	case hasStatus(err, http.StatusForbidden):
		v.update(arn, func(e *entry) { e.denied = true })
	case hasStatus(err, http.StatusBadRequest), hasStatus(err, http.StatusInternalServerError):
		v.update(arn, func(e *entry) {
			e.failures++
			e.denied = e.failures >= reportAfter
		})
	}
	return err
}

func (v *inventory) update(arn string, change func(*entry)) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if e, listed := v.entries[arn]; listed {
		change(&e)
		v.entries[arn] = e
	}
}

func (v *inventory) setTags(arn string, tags map[string]string) {
	v.update(arn, func(e *entry) {
		e.ownership, e.tags, e.read = v.owner.ownership(tags), nil, true
		if e.ours {
			e.tags = tags
		}
	})
}

func (v *inventory) add(arn, name string, tags map[string]string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.entries[arn] = entry{ownership: v.owner.ownership(tags), arn: arn, name: name, tags: tags, read: true}
}

func (v *inventory) remove(arn string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.entries, arn)
}
