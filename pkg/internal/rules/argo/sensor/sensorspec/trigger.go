package sensorspec

import (
	"slices"

	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/condition"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
)

const maxResets = 20

// scope is the dependencies that a trigger's parameters can name. A nil list is unknown, for a fault reported elsewhere.
type scope struct{ defined, awaited []string }

func (s scope) checkSource(at check.At, src *eventsv1alpha1.ParameterSource) {
	name := src.DependencyName
	switch {
	case s.defined != nil && !slices.Contains(s.defined, name) && src.Value == nil:
		at.Invalid("is %q, which is not among the dependencies", name)
	case s.defined != nil && !slices.Contains(s.defined, name):
		at.Warn("is %q, which is not among the dependencies, so value is always used", name)
	case s.awaited != nil && !slices.Contains(s.awaited, name):
		at.Warn("is %q, which the trigger's conditions do not name, so its events never reach this entry", name)
	}
}

func checkTrigger(at check.At, trigger eventsv1alpha1.Trigger, dependencies []string) {
	names, templateAt := scope{defined: dependencies}, at.Field("template")
	if len(dependencies) > 0 {
		parsed, err := condition.Parse(trigger.Template.Conditions, dependencies)
		templateAt.Field("conditions").Check(err)
		if err == nil {
			names.awaited = parsed.Names()
		}
	}
	checkResets(templateAt.Field("conditionsReset"), trigger.Template.ConditionsReset)
	if limit := trigger.RateLimit; limit != nil {
		at.Field("rateLimit").Field("unit").OneOf(limit.Unit, "Second", "Minute", "Hour")
		if limit.RequestsPerUnit < 1 {
			at.Field("rateLimit").Field("requestsPerUnit").Invalid("is %d; it must be 1 or more", limit.RequestsPerUnit)
		}
	}
	checkAction(at, trigger.TriggerAction, names)
	if trigger.DLQTrigger != nil {
		if !ptr.Deref(trigger.AtLeastOnce, true) {
			at.Field("atLeastOnce").Invalid("must be true or left out for a trigger that has a dlqTrigger")
		}
		checkDLQ(at.Field("dlqTrigger"), trigger.DLQTrigger, names)
	}
}

func checkResets(at check.At, resets []eventsv1alpha1.ConditionsReset) {
	if !at.Within(len(resets), maxResets, "entries") {
		return
	}
	for i, reset := range resets {
		if !at.Index(i).Require("byTime", reset.ByTime != nil) {
			continue
		}
		at := at.Index(i).Field("byTime")
		zone, err := schedule.Zone(reset.ByTime.Timezone)
		at.Field("timezone").Check(err)
		if at.Require("cron", reset.ByTime.Cron != "") && err == nil {
			_, err := schedule.Parse(reset.ByTime.Cron, zone)
			at.Field("cron").Check(err)
		}
	}
}

func checkDLQ(at check.At, dlq *eventsv1alpha1.DLQTrigger, names scope) {
	if !ptr.Deref(dlq.AtLeastOnce, true) {
		at.Field("atLeastOnce").Invalid("must be true or left out for a dlqTrigger")
	}
	if !at.Require("template", dlq.Template != nil) {
		return
	}
	checkName(at.Field("template"), dlq.Template.Name, map[string]bool{})
	ignored := func(at check.At, isSet bool) {
		if isSet {
			at.Warn("has no effect in a dlqTrigger")
		}
	}
	ignored(at.Field("template").Field("conditions"), dlq.Template.Conditions != "")
	ignored(at.Field("template").Field("conditionsReset"), len(dlq.Template.ConditionsReset) > 0)
	ignored(at.Field("rateLimit"), dlq.RateLimit != nil)
	ignored(at.Field("dlqTrigger"), dlq.DLQTrigger != nil)
	checkAction(at, dlq.TriggerAction, names)
}

func checkAction(at check.At, action eventsv1alpha1.TriggerAction, names scope) {
	_, err := connspec.Backoff(action.RetryStrategy)
	at.Field("retryStrategy").Check(err)
	if triggerspec.Check(at, action) {
		parameter.Check(at, action, names.checkSource)
	}
}
