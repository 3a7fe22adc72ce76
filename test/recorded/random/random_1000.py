from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, task_group


with DAG("random_1000", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_1001", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[])
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t0.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3


with DAG("random_1002", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_failed").as_setup()
    @task_group
    def g(item):
        global t5, t6
        t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
        t6 = BranchPythonOperator(task_id="t6", python_callable=print)
        t5 >> t6
    g(0)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print, trigger_rule="one_success")
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t3 >> t5
    t2 >> t6
    t6 >> t7


with DAG("random_1003", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]])
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t0 >> t1
    t0 >> t2
    t1 >> t4
    t3 >> t4
    t1 >> t5
    t4 >> t5
    t3 >> t6


with DAG("random_1004", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t4 >> t5


with DAG("random_1005", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t3 >> t4
    t0 >> t5


with DAG("random_1006", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="always")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_failed")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3


with DAG("random_1007", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[])
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t3.output).as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=[[0], [1]]).as_teardown()
    t2 >> t3
    t1 >> t3
    t3 >> t4
    t1 >> t4
    t4 >> t5
    t3 >> t5
    t1 >> t6
    t2 >> t6
    t3 >> t6
    t0 >> t7
    t2 >> t7
    t1 >> t7
    t5 >> t7


with DAG("random_1008", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed_min_one_success")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t3 >> t5


with DAG("random_1009", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    @task_group
    def g(item):
        global t1, t2
        t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
        t2 = EmptyOperator(task_id="t2", trigger_rule="all_skipped")
        t1 >> t2
    g(0)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t5.output)
    t0 >> t3
    t2 >> t3
    t3 >> t4
    t2 >> t5
    t5 >> t6


with DAG("random_1010", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t0.output)
    t1 >> t2
    t0 >> t2


with DAG("random_1011", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always").as_setup()
    t0 >> t1


with DAG("random_1012", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_success").expand(op_args=[[0]])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=t1.output)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0]])
    @task_group
    def g(item):
        global t7
        t7 = PythonOperator(task_id="t7", python_callable=print)
    g.expand(item=t6.output)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t0 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t2 >> t7
    t3 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_1013", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=[]).as_setup()
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
        t5 = EmptyOperator(task_id="t5", trigger_rule="none_skipped")
    g.expand(item=[[0]])
    t0 >> t1
    t0 >> t3
    t1 >> t3
    t3 >> t4
    t1 >> t4
    t0 >> t5
    t2 >> t5


with DAG("random_1014", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done")
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_done")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_setup_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
    t1 >> t2
    t3 >> t4
    t3 >> t5
    t4 >> t5


with DAG("random_1015", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_failed")
    @task_group
    def g(item):
        global t3, t4
        t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done")
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t3 >> t4
    g.expand(item=t1.output)
    t5 = EmptyOperator(task_id="t5", trigger_rule="none_failed")
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t1 >> t4
    t0 >> t5
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t1 >> t6


with DAG("random_1016", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = EmptyOperator(task_id="t1")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
        t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
        t1 >> t2
        t2 >> t3
    g.expand(item=t0.output)
    t0 >> t1


with DAG("random_1017", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_skipped").expand(op_args=[])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4", trigger_rule="all_done_setup_success")
    @task_group
    def g(item):
        global t5, t6
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped")
        t5 >> t6
    g.expand(item=[[0], [1]])
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_failed")
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t5
    t0 >> t6
    t1 >> t6
    t3 >> t6
    t4 >> t7
    t5 >> t7


with DAG("random_1018", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print)
    g.expand(item=t0.output)
    t2 = EmptyOperator(task_id="t2")
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_1019", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    @task_group
    def g(item):
        global t6, t7
        t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
        t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    g.expand(item=t3.output)
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t3
    t3 >> t4
    t4 >> t5
    t0 >> t5
    t2 >> t6
    t4 >> t6
    t5 >> t6
    t3 >> t6
    t0 >> t7
    t1 >> t7
    t3 >> t7
    t4 >> t7
    t5 >> t7


with DAG("random_1020", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t4 >> t5


with DAG("random_1021", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t4 >> t5


with DAG("random_1022", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t4


with DAG("random_1023", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped").as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output).as_teardown()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t2 >> t4
    t4 >> t5


with DAG("random_1024", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[])
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0], [1]])
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t2 >> t4
    t0 >> t5
    t2 >> t5
    t0 >> t6
    t1 >> t6


with DAG("random_1025", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0]])
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print, trigger_rule="one_failed", ignore_downstream_trigger_rules=False)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t1 >> t4
    t3 >> t4
    t4 >> t5
    t0 >> t6
    t0 >> t7
    t1 >> t7
    t6 >> t7


with DAG("random_1026", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t1 >> t2


with DAG("random_1027", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3, t4
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t3 >> t4
    g.expand(item=t1.output)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t0 >> t5
    t3 >> t5
    t4 >> t5


with DAG("random_1028", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t2 >> t5
    t3 >> t5


with DAG("random_1029", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t0 >> t1
    t1 >> t2


with DAG("random_1030", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator(task_id="t5", python_callable=print)
    @task_group
    def g(item):
        global t6
        t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done")
    g.expand(item=t3.output)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t3 >> t4
    t0 >> t4
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t3 >> t6


with DAG("random_1031", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_skipped").expand(op_args=t1.output)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[])
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_failed")
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="all_done").expand(op_args=t1.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t3 >> t5
    t0 >> t6
    t5 >> t6
    t1 >> t6


with DAG("random_1032", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t2
    t1 >> t3
    t0 >> t4
    t3 >> t4
    t0 >> t5
    t2 >> t5
    t0 >> t6
    t1 >> t6
    t5 >> t6
    t0 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_1033", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, ignore_downstream_trigger_rules=False)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_failed")
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t1 >> t2
    t1 >> t4
    t2 >> t6
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t1 >> t7
    t6 >> t7


with DAG("random_1034", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="none_failed", ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="always")
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t1 >> t5
    t4 >> t5


with DAG("random_1035", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")


with DAG("random_1036", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4", trigger_rule="none_failed")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t2 >> t3
    t0 >> t5
    t1 >> t5
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t3 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_1037", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_failed").as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t1 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t3 >> t6
    t5 >> t6
    t2 >> t7
    t3 >> t7
    t4 >> t7
    t6 >> t7
    t5 >> t7


with DAG("random_1038", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t0 >> t1


with DAG("random_1039", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = EmptyOperator(task_id="t4", trigger_rule="always")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t6, t7
        t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped").as_setup()
        t7 = PythonOperator(task_id="t7", python_callable=print)
        t6 >> t7
    g.expand(item=t1.output)
    t0 >> t1
    t0 >> t3
    t0 >> t4
    t2 >> t4
    t0 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t4 >> t6
    t5 >> t6
    t1 >> t6
    t5 >> t7


with DAG("random_1040", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always").as_setup()
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
        t2 = BranchPythonOperator(task_id="t2", python_callable=print)
        t1 >> t2
    g.expand(item=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t4.output).as_teardown()
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print)
    t7 = EmptyOperator(task_id="t7", trigger_rule="one_done")
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t4 >> t5
    t0 >> t5
    t1 >> t5
    t3 >> t6
    t3 >> t7
    t4 >> t7


with DAG("random_1041", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_failed")
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    @task_group
    def g(item):
        global t6
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=[[0]])
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4
    t5 >> t6


with DAG("random_1042", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t2 >> t3


with DAG("random_1043", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    t1 >> t2
    t1 >> t3
    t3 >> t4
    t0 >> t5
    t2 >> t5
    t3 >> t5


with DAG("random_1044", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t0 >> t1
    t1 >> t2


with DAG("random_1045", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = EmptyOperator(task_id="t1", trigger_rule="always")
    @task_group
    def g(item):
        global t2, t3
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
        t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    g.expand(item=[[0], [1]])
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="always")
    t0 >> t1
    t1 >> t2
    t3 >> t4


with DAG("random_1046", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2


with DAG("random_1047", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_done")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t2 >> t3
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_1048", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_done").expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t0 >> t2
    t1 >> t3


with DAG("random_1049", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t2
    t1 >> t2


with DAG("random_1050", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed").as_setup()
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t2 >> t3
        t3 >> t4
    g.expand(item=t1.output)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t5 >> t6
    t1 >> t6


with DAG("random_1051", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t4 >> t5
    g.expand(item=[[0], [1]])
    t0 >> t2
    t0 >> t4
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t1 >> t5


with DAG("random_1052", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
        t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=t0.output)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_min_one_success")
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t0 >> t3
    t0 >> t4
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t1 >> t6
    t2 >> t6
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t1 >> t7
    t2 >> t7
    t4 >> t7


with DAG("random_1053", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped")
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t4 >> t5
    t0 >> t6
    t5 >> t6


with DAG("random_1054", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_1055", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done")
    t0 >> t1


with DAG("random_1056", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed").as_setup()
    g(0)
    t3 = EmptyOperator(task_id="t3")
    t4 = EmptyOperator(task_id="t4")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t5
    t1 >> t5
    t2 >> t5


with DAG("random_1057", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
        t2 = EmptyOperator(task_id="t2")
    g.expand(item=[])
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)


with DAG("random_1058", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done").expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t0 >> t1
    t0 >> t2
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_1059", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    @task_group
    def g(item):
        global t1
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print, ignore_downstream_trigger_rules=False)
    g.expand(item=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t0.output)
    t0 >> t1
    t0 >> t2
    t3 >> t4
    t0 >> t4
