package lattice

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func (t *tracker) create(ctx context.Context, p priority, c Change) error {
	sameName := func(e entry) bool { return e.name == c.Name }
	if taken := t.inventory.find(sameName); len(taken) > 0 {
		err := t.inventory.readTags(ctx, p, taken[0].arn)
		taken = t.inventory.find(sameName)
		if err != nil || len(taken) == 0 || taken[0].ours && taken[0].export == t.export {
			return err
		}
		return refusal("CreateTargetGroup", CodeNotOwned, fmt.Sprintf("the name %s is taken by %s, whose tags are not this export's", c.Name, taken[0].arn))
	}

	// Reuse a token only after a create of unknown outcome. An older one would return a deleted group's ARN.
	token, repeated := t.tokens[c.key()]
	if !repeated {
		token = rand.Text()
	}
	out, err := call(ctx, t.client, p, "CreateTargetGroup", t.client.api.CreateTargetGroup, &vpclattice.CreateTargetGroupInput{
		Name: &c.Name, Type: types.TargetGroupTypeIp, Tags: c.Tags, ClientToken: &token,
		Config: &types.TargetGroupConfig{
			VpcIdentifier:   &t.vpc,
			Port:            &c.Shape.Port,
			Protocol:        types.TargetGroupProtocol(c.Shape.Protocol),
			ProtocolVersion: types.TargetGroupProtocolVersion(c.Shape.ProtocolVersion),
			IpAddressType:   types.IpAddressType(c.Shape.AddressType),
			HealthCheck:     healthCheckToAWS(c.HealthCheck),
		},
	})
	if mayHaveApplied(err) {
		t.tokens[c.key()] = token
	}
	// How AWS refuses a name that is taken is not documented.
	if mayHaveApplied(err) || hasStatus(err, http.StatusConflict) || hasStatus(err, http.StatusBadRequest) {
		t.expectUnlisted()
	}
	if err != nil {
		return err
	}
	delete(t.tokens, c.key())
	g := &group{
		Shape: c.Shape, arn: aws.ToString(out.Arn), name: c.Name, status: creating, healthCheck: *c.HealthCheck,
		targets: map[targetgroup.Target]targetgroup.Health{}, pollAt: time.Now().Add(pollInterval), unlistedUntil: time.Now().Add(listingLag),
	}
	g.stale.config = out.Status != creating
	t.groups = append(t.groups, g)
	t.inventory.add(g.arn, g.name, c.Tags)
	return nil
}

func (t *tracker) writeTargets(ctx context.Context, p priority, g *group, c Change) error {
	operation, failures, err := t.sendTargets(ctx, p, c)
	if err != nil {
		for _, target := range c.Targets {
			if mayHaveApplied(err) {
				g.setTarget(target, unconfirmed)
			}
		}
		return err
	}

	failures = slices.DeleteFunc(failures, func(f types.TargetFailure) bool {
		return c.Action == Deregister && aws.ToString(f.FailureCode) == "TargetNotFound"
	})
	failed := map[targetgroup.Target]bool{}
	for _, f := range failures {
		failed[targetOf(f.Id, f.Port)] = true
	}
	for _, target := range c.Targets {
		delete(g.refused, target)
		switch {
		case failed[target]:
		case c.Action == Deregister:
			g.setTarget(target, targetgroup.TargetDraining)
		default:
			// Whether registering revives a draining target is not documented, so that is checked.
			g.stale.targets = g.stale.targets || g.targets[target] == targetgroup.TargetDraining || g.targets[target] == unconfirmed
			g.healthAt = earliest(g.healthAt, time.Now().Add(pollInterval))
			g.setTarget(target, registered)
		}
	}
	g.notePorts()
	if len(failures) == 0 {
		return nil
	}
	maps.Copy(failed, g.refused)
	g.refused = failed
	first := slices.MinFunc(failures, func(a, b types.TargetFailure) int { return targetOf(a.Id, a.Port).Compare(targetOf(b.Id, b.Port)) })
	return refusal(operation, brief(aws.ToString(first.FailureCode)),
		brief(fmt.Sprintf("%d refused, first %s: %s", len(failures), targetOf(first.Id, first.Port), aws.ToString(first.FailureMessage))))
}

func (t *tracker) sendTargets(ctx context.Context, p priority, c Change) (operation string, failures []types.TargetFailure, err error) {
	if c.Action == Register {
		operation = "RegisterTargets"
		out, err := call(ctx, t.client, p, operation, t.client.api.RegisterTargets,
			&vpclattice.RegisterTargetsInput{TargetGroupIdentifier: &c.ARN, Targets: targetsToAWS(c.Targets)})
		if err != nil {
			return operation, nil, err
		}
		return operation, out.Unsuccessful, nil
	}
	operation = "DeregisterTargets"
	out, err := call(ctx, t.client, p, operation, t.client.api.DeregisterTargets,
		&vpclattice.DeregisterTargetsInput{TargetGroupIdentifier: &c.ARN, Targets: targetsToAWS(c.Targets)})
	if err != nil {
		return operation, nil, err
	}
	return operation, out.Unsuccessful, nil
}

// updateHealthCheck clears a port by leaving it out and, should AWS merge the update, by sending 0.
func (t *tracker) updateHealthCheck(ctx context.Context, p priority, g *group, c Change) error {
	config := healthCheckToAWS(c.HealthCheck)
	clearsPort := c.HealthCheck.Enabled && c.HealthCheck.Port == 0 && g.healthCheck.Port != 0
	if clearsPort && g.keepsPort {
		config.Port = aws.Int32(0)
	}
	out, err := call(ctx, t.client, p, "UpdateTargetGroup", t.client.api.UpdateTargetGroup,
		&vpclattice.UpdateTargetGroupInput{TargetGroupIdentifier: &g.arn, HealthCheck: config})
	if err != nil {
		g.stale.config = g.stale.config || mayHaveApplied(err)
		return err
	}
	g.healthCheck = healthCheckOf(out.Config)
	switch {
	case healthCheckMatches(*c.HealthCheck, g.healthCheck):
	case clearsPort && !g.keepsPort:
		g.keepsPort = true
	default:
		return refusal("UpdateTargetGroup", CodeNotApplied, fmt.Sprintf("AWS took the health check, but has %+v", g.healthCheck))
	}
	return nil
}

func (t *tracker) writeTags(ctx context.Context, p priority, g *group, c Change) (err error) {
	if c.Action == Untag {
		_, err = call(ctx, t.client, p, "UntagResource", t.client.api.UntagResource, &vpclattice.UntagResourceInput{ResourceArn: &g.arn, TagKeys: c.TagKeys})
	} else {
		_, err = call(ctx, t.client, p, "TagResource", t.client.api.TagResource, &vpclattice.TagResourceInput{ResourceArn: &g.arn, Tags: c.Tags})
	}
	g.stale.tags = g.stale.tags || mayHaveApplied(err)
	g.stale.config = g.stale.config || c.Action == Retire && (err == nil || mayHaveApplied(err))
	if err != nil {
		return err
	}
	tags := maps.Clone(g.tags)
	maps.Copy(tags, c.Tags)
	for _, key := range c.TagKeys {
		delete(tags, key)
	}
	t.inventory.setTags(g.arn, tags)
	return nil
}

func (t *tracker) delete(ctx context.Context, p priority, g *group, _ Change) error {
	if time.Now().Before(g.deleteAt) {
		return refusal("DeleteTargetGroup", deleteFailed, g.reason)
	}
	_, err := call(ctx, t.client, p, "DeleteTargetGroup", t.client.api.DeleteTargetGroup, &vpclattice.DeleteTargetGroupInput{TargetGroupIdentifier: &g.arn})
	if err == nil {
		g.status = deleting
	}
	g.stale.config = g.stale.config || mayHaveApplied(err)
	return err
}
