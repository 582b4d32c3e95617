package operator

var flowsControllers = []registration{}
