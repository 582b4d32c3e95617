package lattice

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func (t *tracker) readConfig(ctx context.Context, p priority, g *group) error {
	out, err := call(ctx, t.client, p, "GetTargetGroup", t.client.api.GetTargetGroup, &vpclattice.GetTargetGroupInput{TargetGroupIdentifier: &g.arn})
	if notFound(err) {
		t.inventory.remove(g.arn)
		if g.status == creating {
			t.expectUnlisted() // It may be too new to be found.
		}
		return nil
	}
	if err != nil {
		return err
	}
	was := g.status
	g.Shape, g.healthCheck, g.services = shapeOf(out.Config), healthCheckOf(out.Config), out.ServiceArns
	g.status = cmp.Or(string(out.Status), creating)
	g.reason = brief(strings.TrimSpace(aws.ToString(out.FailureCode) + " " + aws.ToString(out.FailureMessage)))
	g.stale.config = false
	g.polls++
	g.pollAt = time.Now().Add(pauseAfter(g.polls))
	slices.Sort(g.services)

	switch {
	case g.status == was:
	case g.status == active:
		delete(t.failedCreates, g.Shape)
	case g.status == createFailed:
		failure := &Failure{Operation: "CreateTargetGroup", Code: createFailed, Message: g.reason}
		t.failedCreates[g.Shape] = retryState{until: time.Now().Add(slowInterval), failure: failure}
	case g.status == deleteFailed && was == deleting:
		g.deleteAt = time.Now().Add(slowInterval)
	}
	return nil
}

// readTargets reads one page.
func (t *tracker) readTargets(ctx context.Context, p priority, g *group) error {
	out, err := call(ctx, t.client, p, "ListTargets", t.client.api.ListTargets, &vpclattice.ListTargetsInput{
		TargetGroupIdentifier: &g.arn, MaxResults: aws.Int32(batchSize), NextToken: g.nextPage,
	})
	if err != nil {
		if hasStatus(err, http.StatusBadRequest) {
			g.reading, g.nextPage = nil, nil // The token may have expired.
		}
		return err
	}
	if g.reading == nil {
		g.reading = map[targetgroup.Target]targetgroup.Health{}
	}
	for _, item := range out.Items {
		g.reading[targetOf(item.Id, item.Port)] = targetgroup.Health(item.Status)
	}
	g.nextPage = optional(aws.ToString(out.NextToken))
	if g.nextPage == nil {
		g.targets, g.reading, g.stale.targets = g.reading, nil, false
		g.healthAt = time.Now().Add(healthInterval)
		g.notePorts()
	}
	return nil
}

func (t *tracker) readTags(ctx context.Context, p priority, g *group) error {
	err := t.inventory.readTags(ctx, p, g.arn)
	g.stale.tags = err != nil
	return err
}

// readForeign rereads the tags of one foreign group. After a failure, that group waits for the next drift check.
func (t *tracker) readForeign(ctx context.Context, p priority) error {
	err := t.inventory.readTags(ctx, p, t.staleForeign[0].arn)
	if errors.Is(err, errBusy) {
		return err
	}
	t.staleForeign = t.staleForeign[1:]
	return nil
}
