package sensorspec

import (
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/condition"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/parameter"
	"github.com/millrace-dev/millrace/pkg/internal/schedule"
)

const (
	maxResets   = 20
	servedKinds = "k8s, argoWorkflow, http, kafka, nats, slack, log and email"
)

// KindOf returns the key of the kind that a template stands for, such as "http". It is "" if there is none.
func KindOf(template *eventsv1alpha1.TriggerTemplate) string {
	if template != nil {
		if kinds := parameter.Kinds(template); len(kinds) > 0 {
			return kinds[0]
		}
	}
	return ""
}

// scope is the dependencies that a trigger's parameters can name. A nil list is unknown, for a fault reported elsewhere.
type scope struct{ defined, awaited []string }

func (s scope) checkSource(at check.At, src *eventsv1alpha1.ParameterSource) {
	name := src.DependencyName
	switch at = at.Field("dependencyName"); {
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
		if templateAt.Field("conditions").Check(err); err == nil {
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
		if !trigger.AtLeastOnce {
			at.Field("atLeastOnce").Invalid("must be true for a trigger that has a dlqTrigger")
		}
		checkDLQ(at.Field("dlqTrigger"), trigger.DLQTrigger, names)
	}
}

func checkResets(at check.At, resets []eventsv1alpha1.ConditionsReset) {
	if len(resets) == 0 || !counted(at, len(resets), maxResets) {
		return
	}
	for i, reset := range resets {
		if !at.Index(i).Require("byTime", reset.ByTime != nil) {
			continue
		}
		at := at.Index(i).Field("byTime")
		zone, err := schedule.Zone(reset.ByTime.Timezone)
		if at.Field("timezone").Check(err); at.Require("cron", reset.ByTime.Cron != "") && err == nil {
			_, err := schedule.Parse(reset.ByTime.Cron, zone)
			at.Field("cron").Check(err)
		}
	}
}

func checkDLQ(at check.At, dlq *eventsv1alpha1.DLQTrigger, names scope) {
	if !dlq.AtLeastOnce {
		at.Field("atLeastOnce").Invalid("must be true for a dlqTrigger")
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
	t, templateAt := action.Template, at.Field("template")
	kinds := parameter.Kinds(t)
	if len(kinds) == 0 {
		templateAt.Invalid("has no action; set one of %s", servedKinds)
		return
	}
	if len(kinds) > 1 {
		templateAt.Warn("has several actions, of which only %s runs; move %s to other triggers", kinds[0], strings.Join(kinds[1:], " and "))
	}
	kind := kinds[0]
	switch at, later := templateAt.Field(kind), laterOf(action, kind); kind {
	case "k8s":
		checkK8s(at, t.K8s, later)
	case "argoWorkflow":
		checkWorkflow(at, t.ArgoWorkflow, later)
	case "http":
		checkHTTP(at, t.HTTP, later)
	case "kafka":
		checkKafka(at, t.Kafka, later)
	case "nats":
		checkNATS(at, t.NATS, later)
	case "slack":
		checkSlack(at, t.Slack, later)
	case "log":
		checkLog(at, t.Log, later)
	case "email":
		checkEmail(at, t.Email, later)
	default:
		at.Unsupported("the kinds of trigger are %s", servedKinds)
		return
	}
	parameter.Check(at, action, names.checkSource)
	if action.Policy != nil {
		checkPolicy(at.Field("policy"), action.Policy, kind)
	}
}

func checkPolicy(at check.At, policy *eventsv1alpha1.Policy, kind string) {
	switch at := at.Field("k8s"); {
	case policy.K8s == nil:
	case kind == "k8s" || kind == "argoWorkflow":
		checkK8sPolicy(at, policy.K8s)
	default:
		at.Warn("has no effect on a trigger of kind %s", kind)
	}
	switch at := at.Field("status"); {
	case policy.Status == nil:
	case kind != "http":
		at.Warn("has no effect on a trigger of kind %s", kind)
	case at.Require("allow", len(policy.Status.Allow) > 0):
		if i := slices.IndexFunc(policy.Status.Allow, func(code int32) bool { return code < 100 || code > 599 }); i >= 0 {
			at.Field("allow").Index(i).Invalid("is %d; it must be a status code, from 100 to 599", policy.Status.Allow[i])
		}
	}
}
