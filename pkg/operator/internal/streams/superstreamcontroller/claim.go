package superstreamcontroller

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// rivalTimeout is how long a rival that has never been served is waited for when it cannot be checked.
// It has no data to lose, and anyone can write a Secret that fails for good.
const rivalTimeout = 2 * time.Minute

var (
	errConflict = permanentError{errors.New("conflict")}
	// errCannotGrow is a conflict that leaves the stream the partitions that it has.
	errCannotGrow = permanentError{errors.New("the stream cannot grow")}
	// errUnchecked hides the cause, which would tell of another namespace.
	errUnchecked = errors.New("another SuperStream asks for the same names, and the check whether they are its own got no answer; it will be repeated")
)

// takenClaim counts from the moment that it is taken, before status has it.
type takenClaim struct {
	uid   types.UID
	claim string
}

// claimOn returns the digest of a broker and vhost. It is stored in status, so a change to it would void every claim.
func claimOn(broker *rabbitmq.Broker, vhost string) string {
	sum := sha256.Sum256([]byte(broker.Identity() + " " + rabbitmq.VhostOrDefault(vhost)))
	return fmt.Sprintf("%x", sum[:16])
}

// claimOf returns a stream's claim. It is empty if the stream has yet to be served, or was by an operator that stored none.
func (c *streamController) claimOf(stream *superStream) string {
	stored, _ := c.claims.Load(cache.MetaObjectToName(stream))
	if taken, exists := stored.(takenClaim); exists && taken.uid == stream.UID {
		return taken.claim
	}
	return takeover.StoredClaim(stream)
}

// checkClaim returns errConflict or errCannotGrow if one of the layout's names is another's.
func (r *run) checkClaim(ctx context.Context, claim string, layout rabbitmq.Layout) error {
	ruledOut := map[types.UID]bool{}
	for _, lost := range r.collisionsLost(ctx, claim, layout) {
		if ruledOut[lost.rival.UID] {
			continue
		}
		switch holds, err := r.holds(ctx, lost.rival, claim); {
		case err != nil:
			return err
		case holds:
			return lost.conflict()
		}
		ruledOut[lost.rival.UID] = true
	}
	return nil
}

// takeClaim records the claim, unless a rival took it during the requests of checkClaim.
func (r *run) takeClaim(ctx context.Context, claim string) error {
	if r.claimOf(r.stream) == claim {
		return nil
	}
	r.claiming.Lock()
	defer r.claiming.Unlock()
	for _, lost := range r.collisionsLost(ctx, claim, r.layout) {
		if r.claimOf(lost.rival) == claim {
			return lost.conflict()
		}
	}
	r.claims.Store(cache.MetaObjectToName(r.stream), takenClaim{r.stream.UID, claim})
	r.waitingSince = time.Time{}
	return nil
}

// holds reports whether a rival is on the broker. A claim settles that, whatever has become of the rival's Secret.
func (r *run) holds(ctx context.Context, rival *superStream, claim string) (bool, error) {
	if theirs := r.claimOf(rival); theirs != "" {
		return theirs == claim, nil
	}
	if len(rival.Status.Partitions) == 0 && !r.waitingSince.IsZero() && time.Since(r.waitingSince) > rivalTimeout {
		return false, nil
	}
	isAdmitted, err := r.isAdmitted(ctx, rival, claim)
	switch {
	case err == nil, errors.Is(err, watch.ErrLoading), errors.Is(err, context.Canceled):
		return isAdmitted, err
	case r.waitingSince.IsZero():
		r.waitingSince = time.Now()
	}
	return false, errUnchecked
}

// isAdmitted reports whether the broker accepts a rival's own credentials. Its address proves nothing, since anyone can name one.
func (r *run) isAdmitted(ctx context.Context, rival *superStream, claim string) (bool, error) {
	broker, err := r.finder.Find(ctx, rival)
	switch {
	case errors.Is(err, watch.ErrLoading):
		return false, watch.ErrLoading
	case controller.IsRequestError(err):
		return false, errUnchecked
	case broker == nil || claimOn(broker, rival.Spec.Vhost) != claim:
		return false, nil
	}
	return broker.Admits(ctx, rabbitmq.Layout{Vhost: r.layout.Vhost, Name: rival.Name})
}
