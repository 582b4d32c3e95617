# These refuse only what Knative's webhook does, so they are safe beside it. They work under either project's CRDs.
#
# A field that the operator filled in may be left out, as "kubectl replace" does. The operator then restores it from
# the record in status, which also stands in for the old value here.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: millrace-brokers
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [eventing.knative.dev], apiVersions: [v1], resources: [brokers], operations: [UPDATE]}
  variables:
    - name: recorded
      expression: "oldObject.?status.?annotations.orValue({})"
    - name: class
      expression: "object.metadata.?annotations[?'eventing.knative.dev/broker.class'].orValue('')"
    - name: oldClass
      expression: >-
        variables.recorded[?'eventing.knative.dev/broker.class'].or(oldObject.metadata.?annotations[?'eventing.knative.dev/broker.class']).orValue('')
    # The old one and the new one, each as kind/namespace/name, or empty.
    - name: configs
      expression: >-
        [oldObject, object].map(b, !b.?spec.?config.hasValue() ? '' : b.spec.config.?kind.orValue('') + '/' +
          (b.spec.config[?'namespace'].orValue('') == '' ? request.namespace : b.spec.config['namespace']) + '/' + b.spec.config.?name.orValue(''))
    - name: oldConfig
      expression: >-
        variables.configs[0] == '' && 'millrace.dev/config' in variables.recorded
          ? 'ConfigMap/' + variables.recorded['millrace.dev/config'] : variables.configs[0]
  validations:
    - expression: variables.class == '' || variables.oldClass == '' || variables.class == variables.oldClass
      message: the annotation eventing.knative.dev/broker.class is immutable; delete the Broker and create it again
    - expression: variables.configs[1] == '' || variables.oldConfig == '' || variables.configs[1] == variables.oldConfig
      message: spec.config is immutable; delete the Broker and create it again
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: millrace-brokers
spec:
  policyName: millrace-brokers
  validationActions: [Deny]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: millrace-triggers
spec:
  # An ill-typed filter fails an expression. It is admitted, and the Trigger's condition names its path.
  failurePolicy: Ignore
  matchConstraints:
    resourceRules:
      - {apiGroups: [eventing.knative.dev], apiVersions: [v1], resources: [triggers], operations: [CREATE, UPDATE]}
  matchConditions:
    # A Trigger that is invalid already can still be labelled and deleted.
    - name: spec-changes
      expression: oldObject == null || object.?spec != oldObject.?spec
  variables:
    # Each entry of filters with those directly inside it. CEL has no recursion.
    - name: entries
      expression: >-
        object.?spec.?filters.orValue([]).map(f, [f] + f.?all.orValue([]) + f.?any.orValue([]) + (has(f.not) ? [f.not] : []))
  validations:
    - expression: object.?spec.?broker.orValue('') != '' || object.?spec.?brokerRef.hasValue()
      message: spec.broker is required
    - expression: oldObject == null || oldObject.?spec.?broker.orValue('') in ['', string(object.?spec.?broker.orValue(''))]
      message: spec.broker is immutable; delete the Trigger and create it again
    - expression: >-
        variables.entries.all(group, group.all(f, size(f) < 2 ||
          size(['exact', 'prefix', 'suffix', 'all', 'any', 'not', 'cesql'].filter(d, d in f && size(f[d]) > 0)) < 2))
      message: an entry of spec.filters has more than one dialect; give each an entry of its own
    - expression: >-
        variables.entries.all(group, group.all(f,
          ['exact', 'prefix', 'suffix'].all(d, !(d in f) || f[d].all(name, name.matches('^[a-z][a-z0-9]*$')))))
      message: spec.filters names an attribute that no event can have; use lower-case letters and digits, starting with a letter
    - expression: >-
        size(variables.entries) > 0 || object.?spec.?filter.?attributes.orValue({}).all(name, name.matches('^[a-z][a-z0-9]*$'))
      message: spec.filter.attributes names an attribute that no event can have; use lower-case letters and digits, starting with a letter
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: millrace-triggers
spec:
  policyName: millrace-triggers
  validationActions: [Deny]
