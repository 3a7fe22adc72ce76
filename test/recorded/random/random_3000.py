from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, task_group


with DAG("random_3008", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_failed")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[]).as_teardown(on_failure_fail_dagrun=True)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped").as_setup()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t3.output).as_teardown(on_failure_fail_dagrun=True)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="one_done")
    t1 >> t2
    t0 >> t3
    t0 >> t4
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t4 >> t6


with DAG("random_3009", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t1 >> t2
    t0 >> t3


with DAG("random_3011", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3")
    t1 >> t2


with DAG("random_3013", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t0.output).as_teardown(on_failure_fail_dagrun=True)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t0 >> t5
    t3 >> t6
    t4 >> t6


with DAG("random_3020", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1
        t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=[[0], [1]])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0]])
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_3022", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t3
    t2 >> t3


with DAG("random_3026", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="one_done").expand(op_args=t0.output)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed").as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t0 >> t2
    t3 >> t4
    t0 >> t4
    t0 >> t5
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t1 >> t6
    t3 >> t6
    t5 >> t6


with DAG("random_3033", schedule=None, fail_fast=True):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t0 >> t5
    t4 >> t5


with DAG("random_3037", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output).as_setup()
    t0 >> t2
    t1 >> t2


with DAG("random_3040", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped")
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t4.output).as_teardown()
    t0 >> t3
    t3 >> t4
    t0 >> t4
    t1 >> t5
    t0 >> t6
    t2 >> t6
    t3 >> t6
    t5 >> t6
    t4 >> t7
    t6 >> t7


with DAG("random_3056", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_3061", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    @task_group
    def g(item):
        global t3, t4
        t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
        t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    g.expand(item=[[0], [1]])
    t1 >> t2
    t0 >> t3
    t2 >> t3


with DAG("random_3063", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t0 >> t7
    t4 >> t7


with DAG("random_3079", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t1
    t4 >> t5
    t1 >> t5


with DAG("random_3085", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t5.output)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t1 >> t5
    t4 >> t5
    t5 >> t6
    t2 >> t7
    t5 >> t7


with DAG("random_3091", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t2 >> t5
    t4 >> t5
    t1 >> t6
    t5 >> t6


with DAG("random_3094", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    @task_group
    def g(item):
        global t2
        t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t1
    t1 >> t2


with DAG("random_3101", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output)
    t0 >> t1
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t3 >> t5
    t4 >> t5
    t2 >> t5


with DAG("random_3112", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0]])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="one_failed").expand(op_args=t0.output)
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
        t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
        t2 >> t3
        t3 >> t4
    g.expand(item=[[0], [1]])
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
    t0 >> t1
    t1 >> t2


with DAG("random_3117", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_3120", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t0 >> t4
    t3 >> t5
    t4 >> t5
    t2 >> t6
    t5 >> t6
    t4 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_3135", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t1
    t2 >> t3
    t1 >> t3


with DAG("random_3138", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t1.output)
    t0 >> t2
    t1 >> t2


with DAG("random_3139", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
        t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    g(0)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0]])
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t6
    t3 >> t6
    t4 >> t6


with DAG("random_3142", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_skipped").expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
    g.expand(item=t4.output)
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t2 >> t5
    t4 >> t5


with DAG("random_3149", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done").expand(op_args=t0.output)
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_3159", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_skipped").expand(op_args=t4.output).as_setup()
    t6 = EmptyOperator(task_id="t6")
    t7 = EmptyOperator(task_id="t7")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t1 >> t7


with DAG("random_3167", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
        t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    g.expand(item=t2.output)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t1.output)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t0 >> t5
    t3 >> t5
    t2 >> t5
    t5 >> t6
    t1 >> t6
    t1 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_3170", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t0 >> t2
    t1 >> t2


with DAG("random_3174", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success").as_setup()
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t2
    t1 >> t2


with DAG("random_3175", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done")
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_failed")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="one_success").expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed")
    t0 >> t3
    t0 >> t5
    t4 >> t5
    t2 >> t5


with DAG("random_3184", schedule=None, fail_fast=True):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_3191", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t3 >> t4


with DAG("random_3200", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done")
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_setup_success")
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t2 >> t4
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t4 >> t7
    t5 >> t7


with DAG("random_3210", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = EmptyOperator(task_id="t3")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    @task_group
    def g(item):
        global t6
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=t2.output)
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t3 >> t5
    t1 >> t6
    t4 >> t6
    t2 >> t6


with DAG("random_3212", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t3 >> t4
    t4 >> t5


with DAG("random_3234", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output).as_setup()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output).as_teardown(on_failure_fail_dagrun=True)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print, trigger_rule="all_failed")
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t1 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_3237", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t1.output)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print, trigger_rule="all_failed").expand(op_args=t3.output)
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t0 >> t5
    t4 >> t6
    t5 >> t6
    t6 >> t7
    t3 >> t7


with DAG("random_3239", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=[[0], [1]])
    t6 = EmptyOperator(task_id="t6")
    t7 = EmptyOperator(task_id="t7")
    t2 >> t3
    t1 >> t4
    t4 >> t5
    t0 >> t6
    t1 >> t6
    t3 >> t6
    t2 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_3245", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    g.expand(item=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t1 >> t2


with DAG("random_3249", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t5.output)
    t3 >> t4
    t1 >> t5
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t4 >> t6
    t5 >> t6
    t3 >> t7
    t4 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_3251", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4


with DAG("random_3252", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5, t6, t7
        t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
        t6 = BranchPythonOperator(task_id="t6", python_callable=print)
        t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_skipped")
        t5 >> t6
        t5 >> t7
        t6 >> t7
    g.expand(item=t0.output)
    t2 >> t3
    t3 >> t4
    t4 >> t5
    t0 >> t5
    t1 >> t6
    t2 >> t6
    t0 >> t7
    t3 >> t7
    t4 >> t7


with DAG("random_3253", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped", ignore_downstream_trigger_rules=False)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    g.expand(item=t0.output)
    t1 >> t2
    t2 >> t3
    t3 >> t5
    t4 >> t5
    t0 >> t5


with DAG("random_3273", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t3 >> t4
    t3 >> t5
    t1 >> t6
    t2 >> t6
    t3 >> t6


with DAG("random_3280", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t4 >> t5
    t2 >> t6
    t3 >> t6
    t5 >> t6


with DAG("random_3281", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_skipped").expand(op_args=[[0]])
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = EmptyOperator(task_id="t5")
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t4 >> t5
    t2 >> t6
    t3 >> t6
    t4 >> t6


with DAG("random_3287", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed").as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done").expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t0.output)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t0 >> t5
    t5 >> t6


with DAG("random_3292", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    g.expand(item=[])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t0 >> t2
    t1 >> t2
    t1 >> t3


with DAG("random_3296", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    @task_group
    def g(item):
        global t2, t3
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
        t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
        t2 >> t3
    g.expand(item=t1.output)
    t0 >> t1
    t1 >> t2


with DAG("random_3312", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always").as_setup()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t3
    t2 >> t4


with DAG("random_3321", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done_setup_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t1 >> t4
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t4 >> t6
    t5 >> t6
    t5 >> t7
    t6 >> t7


with DAG("random_3322", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed").as_setup()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[]).as_teardown()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="one_done").expand(op_args=t1.output)
    t1 >> t2
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t4 >> t5


with DAG("random_3324", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5, t6, t7
        t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
        t6 = ShortCircuitOperator(task_id="t6", python_callable=print, trigger_rule="all_skipped")
        t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="one_success")
        t6 >> t7
    g.expand(item=[[0], [1]])
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t1 >> t5
    t3 >> t7


with DAG("random_3335", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success").as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    @task_group
    def g(item):
        global t5, t6
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t6 = PythonOperator(task_id="t6", python_callable=print)
        t5 >> t6
    g.expand(item=t3.output)
    t2 >> t3
    t3 >> t4
    t1 >> t5
    t4 >> t5
    t3 >> t5
    t1 >> t6
    t2 >> t6


with DAG("random_3340", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="one_success").expand(op_args=t2.output).as_setup()
    t5 = EmptyOperator(task_id="t5")
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t2 >> t4
    t4 >> t5


with DAG("random_3350", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t0 >> t1


with DAG("random_3351", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3


with DAG("random_3358", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = EmptyOperator(task_id="t1", trigger_rule="none_skipped")
    @task_group
    def g(item):
        global t2, t3
        t2 = EmptyOperator(task_id="t2", trigger_rule="one_done")
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    g.expand(item=t0.output)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t0 >> t3
    t0 >> t4
    t1 >> t4


with DAG("random_3374", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=[[0]])
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    g.expand(item=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success").as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t0 >> t5
    t3 >> t5
    t1 >> t6
    t2 >> t6
    t5 >> t6
    t3 >> t6
    t0 >> t7
    t3 >> t7
    t6 >> t7


with DAG("random_3390", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t2


with DAG("random_3392", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, ignore_downstream_trigger_rules=False)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print)
    g.expand(item=t2.output)
    t0 >> t1
    t1 >> t2
    t0 >> t2
    t1 >> t4
    t3 >> t4
    t2 >> t4


with DAG("random_3393", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_failed")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="one_success").expand(op_args=[[0], [1]])
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done")
    t0 >> t2
    t2 >> t3
    t0 >> t3
    t2 >> t5
    t3 >> t5
    t4 >> t5


with DAG("random_3397", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t4 >> t5
    g.expand(item=t1.output)
    t0 >> t1
    t0 >> t3
    t1 >> t4
    t3 >> t5


with DAG("random_3400", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0], [1]]).as_teardown()
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print)
    t7 = ShortCircuitOperator(task_id="t7", python_callable=print, ignore_downstream_trigger_rules=False)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t5
    t3 >> t6
    t5 >> t6
    t0 >> t7


with DAG("random_3403", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    g.expand(item=t0.output)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3


with DAG("random_3405", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_skipped").expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    g.expand(item=t0.output)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed")
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t0 >> t3
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t4 >> t5


with DAG("random_3411", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed")
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t1 >> t5
    t3 >> t5


with DAG("random_3413", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    @task_group
    def g(item):
        global t3
        t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    g.expand(item=t0.output)
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t0 >> t3


with DAG("random_3420", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done_min_one_success")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="always")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5, t6
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=t4.output)
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t4 >> t5
    t2 >> t6
    t4 >> t6


with DAG("random_3430", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_setup_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t6, t7
        t6 = PythonOperator(task_id="t6", python_callable=print)
        t7 = EmptyOperator(task_id="t7", trigger_rule="one_failed")
        t6 >> t7
    g.expand(item=t4.output)
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t6
    t5 >> t6
    t4 >> t6
    t3 >> t7


with DAG("random_3436", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_done", ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t4, t5
        t4 = BranchPythonOperator(task_id="t4", python_callable=print)
        t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success")
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t2 >> t4
    t0 >> t5
    t2 >> t5


with DAG("random_3440", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=[[0], [1]])
    t0 >> t1


with DAG("random_3442", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_skipped").expand(op_args=t0.output)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t0 >> t3
    t3 >> t4


with DAG("random_3445", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_skipped").expand(op_args=t1.output)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t4 >> t5
    t0 >> t5
    t1 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t0 >> t6


with DAG("random_3452", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    @task_group
    def g(item):
        global t1, t2
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t1 >> t2
    g.expand(item=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t1 >> t3
    t2 >> t3


with DAG("random_3453", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_skipped").expand(op_args=[])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=t4.output).as_setup()
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t1 >> t3
    t2 >> t4
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t5 >> t6


with DAG("random_3456", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t1 >> t2
    t3 >> t4
    t4 >> t6
    t5 >> t6


with DAG("random_3474", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_3481", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t4.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t1 >> t5
    t5 >> t6
    t0 >> t7
    t1 >> t7
    t5 >> t7
    t6 >> t7
    t4 >> t7


with DAG("random_3483", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="always", ignore_downstream_trigger_rules=False)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="always")
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="one_failed")
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t0 >> t7
    t3 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_3498", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3")
    t0 >> t1
