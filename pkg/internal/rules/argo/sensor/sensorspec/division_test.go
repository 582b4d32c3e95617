package sensorspec_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
)

func checkDivision(division sensorspec.Division, triggers ...eventsv1alpha1.Trigger) *check.Findings {
	findings := &check.Findings{}
	division.Check(findings.At("spec"), &eventsv1alpha1.SensorSpec{Dependencies: []eventsv1alpha1.Dependency{{Name: "a"}, {Name: "b"}}, Triggers: triggers})
	return findings
}

func triggerOn(conditions string, atLeastOnce *bool) (trigger eventsv1alpha1.Trigger) {
	trigger.Template, trigger.AtLeastOnce = &eventsv1alpha1.TriggerTemplate{Conditions: conditions}, atLeastOnce
	return trigger
}

func TestATriggerStaysWholeWithAWarningWhereDividingItWouldChangeItsMeaning(t *testing.T) {
	t.Parallel()
	both, unkeyed, keyed := sensorspec.Division{Key: "k", Partitions: 4}, sensorspec.Division{Partitions: 4}, sensorspec.Division{Key: "k", Partitions: 1}
	whole, limited := sensorspec.Division{Partitions: 1}, triggerOn("a", nil)
	limited.RateLimit = &eventsv1alpha1.RateLimit{RequestsPerUnit: 1}
	for _, c := range []struct {
		given, want sensorspec.Division
		trigger     eventsv1alpha1.Trigger
		warning     string
	}{
		{both, both, triggerOn("a || b", new(true)), "^$"},
		{unkeyed, unkeyed, triggerOn("a", nil), "^$"},
		{keyed, keyed, limited, "^$"},
		{whole, whole, triggerOn("a && b", new(false)), "^$"},
		{unkeyed, whole, triggerOn("a", new(true)), "stays whole on one pod: it has atLeastOnce: true"},
		{both, keyed, limited, "stays whole on one pod: its rateLimit"},
		{both, whole, triggerOn("a", new(false)), "stays whole on one pod and keeps no order by key: it has atLeastOnce: false"},
		{both, whole, triggerOn("a && b", nil), "stays whole on one pod and fires one at a time: its conditions join"},
		{keyed, whole, triggerOn("a && b", nil), ": fires one at a time"},
	} {
		got, _ := c.given.For(&c.trigger, c.trigger.Template.Conditions == "a && b")
		assert.Equal(t, c.want, got, c.warning)
		assert.Regexp(t, c.warning, checkDivision(c.given, c.trigger).Warning())
	}
}

func TestASensorHasAtMost1024Partitions(t *testing.T) {
	t.Parallel()
	division, triggers := sensorspec.Division{Partitions: 64}, slices.Repeat([]eventsv1alpha1.Trigger{triggerOn("a", nil)}, 17)
	require.NoError(t, checkDivision(division, triggers[:16]...).Err())
	require.ErrorContains(t, checkDivision(division, triggers...).Err(), "spec.triggers: have 1088 partitions in all, and the limit is 1024")
}
