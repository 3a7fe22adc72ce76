from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, task_group


with DAG("random_2000", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t1.output).as_setup()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=t0.output).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t1 >> t2
    t0 >> t3
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t0 >> t6
    t2 >> t6
    t0 >> t7
    t2 >> t7
    t6 >> t7


with DAG("random_2001", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t1 >> t2
    g.expand(item=t0.output)
    t0 >> t1
    t0 >> t2


with DAG("random_2002", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    t0 >> t1
    t0 >> t3
    t2 >> t3


with DAG("random_2003", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")


with DAG("random_2004", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_failed")
    g.expand(item=[[0]])
    t0 >> t3
    t1 >> t4


with DAG("random_2005", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0], [1]]).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t1 >> t2
    t0 >> t2
    t3 >> t4
    t2 >> t5


with DAG("random_2006", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_failed").expand(op_args=[[0], [1]])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="none_failed").expand(op_args=t0.output)
    t0 >> t1
    t0 >> t3


with DAG("random_2007", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t4


with DAG("random_2008", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t2.output).as_teardown()
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t1 >> t7
    t6 >> t7
    t2 >> t7


with DAG("random_2009", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=[])
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t0 >> t3
    t1 >> t3


with DAG("random_2010", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t2, t3
        t2 = EmptyOperator(task_id="t2")
        t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    g.expand(item=t0.output)
    t0 >> t1
    t1 >> t2
    t0 >> t2
    t0 >> t3


with DAG("random_2011", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_failed", ignore_downstream_trigger_rules=False)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success", ignore_downstream_trigger_rules=False)
    t4 = EmptyOperator(task_id="t4", trigger_rule="one_done")
    t1 >> t2


with DAG("random_2012", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done").expand(op_args=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="always")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0]])
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="none_failed").expand(op_args=t4.output)
    t6 = EmptyOperator(task_id="t6", trigger_rule="none_skipped")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t4 >> t5
    t2 >> t6
    t1 >> t7


with DAG("random_2013", schedule=None, fail_fast=True):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t0 >> t3
    t2 >> t3
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t4 >> t5
    t4 >> t6
    t5 >> t6


with DAG("random_2014", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed").as_setup()
    g.expand(item=t0.output)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0]])
    t0 >> t1
    t1 >> t2


with DAG("random_2015", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_success").expand(op_args=[])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done").expand(op_args=[])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    @task_group
    def g(item):
        global t4, t5
        t4 = BranchPythonOperator(task_id="t4", python_callable=print)
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    g.expand(item=t0.output)
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t2.output)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t3 >> t6
    t5 >> t6
    t0 >> t7
    t6 >> t7
    t2 >> t7


with DAG("random_2016", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped", ignore_downstream_trigger_rules=False)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t2 >> t5
    t4 >> t5


with DAG("random_2017", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2018", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = EmptyOperator(task_id="t1", trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = EmptyOperator(task_id="t5")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done")
    t0 >> t2
    t0 >> t4
    t2 >> t4
    t4 >> t5
    t1 >> t6
    t2 >> t6


with DAG("random_2019", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t3, t4
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t4 = EmptyOperator(task_id="t4", trigger_rule="all_done")
        t3 >> t4
    g.expand(item=[[0]])
    t0 >> t2
    t1 >> t2
    t2 >> t4


with DAG("random_2020", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done").as_setup()
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0]])
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t1 >> t6
    t2 >> t6


with DAG("random_2021", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t1 >> t2


with DAG("random_2022", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=t3.output)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t4.output)
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t4 >> t5


with DAG("random_2023", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = EmptyOperator(task_id="t2", trigger_rule="always")
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t2 >> t3


with DAG("random_2024", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="none_failed").expand(op_args=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="always")
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t4 >> t5
    t5 >> t6


with DAG("random_2025", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0], [1]]).as_teardown()
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t1 >> t5
    t3 >> t5


with DAG("random_2026", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done").expand(op_args=t4.output).as_setup()
    t0 >> t3
    t0 >> t4
    t1 >> t4
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t4 >> t5


with DAG("random_2027", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    g.expand(item=[[0]])


with DAG("random_2028", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3, t4
        t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
        t4 = PythonOperator(task_id="t4", python_callable=print)
    g.expand(item=t2.output)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=[])
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t0 >> t5
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t2 >> t7


with DAG("random_2029", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
        t1 >> t2
    g(0)
    t0 >> t1


with DAG("random_2030", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="none_failed").expand(op_args=[])
    t0 >> t1
    t0 >> t2
    t0 >> t3


with DAG("random_2031", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
        t1 >> t2
    g.expand(item=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t0 >> t3
    t1 >> t3
    t2 >> t3


with DAG("random_2032", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4")
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print)
    g.expand(item=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print).as_setup()
    t0 >> t1
    t0 >> t3
    t1 >> t3
    t0 >> t4
    t3 >> t4
    t4 >> t5
    t1 >> t6
    t4 >> t7
    t5 >> t7


with DAG("random_2033", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[]).as_teardown(on_failure_fail_dagrun=True)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t3 >> t5


with DAG("random_2034", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed").as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="one_done").expand(op_args=[[0]])
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0]])
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print)
    g.expand(item=[[0], [1]])
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4


with DAG("random_2035", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t4 >> t5
    g.expand(item=t1.output)
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t1 >> t4


with DAG("random_2036", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success").as_setup()
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print)
    g.expand(item=t0.output)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = EmptyOperator(task_id="t4", trigger_rule="all_done")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t2 >> t3


with DAG("random_2037", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    t1 >> t3
    t2 >> t3
    t1 >> t4


with DAG("random_2038", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    @task_group
    def g(item):
        global t3, t4
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
        t4 = PythonOperator(task_id="t4", python_callable=print)
    g.expand(item=[])
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed_min_one_success")
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = EmptyOperator(task_id="t7", trigger_rule="all_skipped")
    t1 >> t3
    t3 >> t5
    t4 >> t5
    t4 >> t6
    t3 >> t7
    t4 >> t7
    t5 >> t7


with DAG("random_2039", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed").as_setup()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t1.output).as_teardown()
    @task_group
    def g(item):
        global t5
        t5 = EmptyOperator(task_id="t5", trigger_rule="all_done")
    g.expand(item=[[0], [1]])
    t0 >> t1
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t2 >> t5


with DAG("random_2040", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success").as_setup()
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="one_failed")
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t7 = ShortCircuitOperator(task_id="t7", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t0 >> t5
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t0 >> t7
    t3 >> t7


with DAG("random_2041", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0]])
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5


with DAG("random_2042", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_failed", ignore_downstream_trigger_rules=False)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_setup_success")
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2043", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t1 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2044", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_done")
    t2 = EmptyOperator(task_id="t2")
    t0 >> t1
    t1 >> t2


with DAG("random_2045", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed_min_one_success")
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t1 >> t6


with DAG("random_2046", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done").expand(op_args=t0.output)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="all_skipped")
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t0 >> t5
    t5 >> t6


with DAG("random_2047", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g(0)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = ShortCircuitOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t2 >> t6
    t1 >> t7
    t2 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_2048", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[])
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t1 >> t2
    t1 >> t3
    t2 >> t3


with DAG("random_2049", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2050", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t2
        t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success", ignore_downstream_trigger_rules=False)
    g.expand(item=t0.output)
    t0 >> t1
    t1 >> t2
    t0 >> t2


with DAG("random_2051", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped").as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t0.output).as_teardown()
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t6
    t5 >> t6
    t3 >> t7
    t5 >> t7
    t0 >> t7


with DAG("random_2052", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_skipped").expand(op_args=[[0]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_failed")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = EmptyOperator(task_id="t5")
    t6 = EmptyOperator(task_id="t6", trigger_rule="all_done_setup_success")
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t3 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2053", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_skipped")
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
        t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
        t2 >> t3
    g.expand(item=t0.output)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = EmptyOperator(task_id="t6", trigger_rule="one_success")
    t0 >> t2
    t0 >> t3
    t0 >> t4
    t0 >> t6
    t2 >> t6
    t3 >> t6


with DAG("random_2054", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="one_done").expand(op_args=[[0], [1]])
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print, ignore_downstream_trigger_rules=False)
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_done")
    t0 >> t1
    t3 >> t5
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t4 >> t7


with DAG("random_2055", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
        t4 >> t5
    g.expand(item=[])
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t4
    t3 >> t4
    t2 >> t5
    t3 >> t5


with DAG("random_2056", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    g.expand(item=[[0]])
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]])
    t4 = EmptyOperator(task_id="t4", trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1


with DAG("random_2057", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print)
    g.expand(item=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t1 >> t2


with DAG("random_2058", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t2 >> t5
    t4 >> t5


with DAG("random_2059", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_setup_success")
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_failed")
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="one_done")
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t1 >> t5
    t3 >> t5
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t6 >> t7


with DAG("random_2060", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="one_done")
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t3
    t0 >> t4
    t0 >> t5
    t1 >> t5
    t3 >> t5
    t4 >> t6
    t5 >> t6
    t5 >> t7
    t6 >> t7
    t1 >> t7


with DAG("random_2061", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    g.expand(item=t1.output)
    t0 >> t2
    t1 >> t3


with DAG("random_2062", schedule=None, fail_fast=True):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[]).as_setup()
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    g.expand(item=t3.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t5
    t4 >> t5


with DAG("random_2063", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 >> t3


with DAG("random_2064", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    g.expand(item=t1.output)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t0.output)
    t7 = PythonOperator.partial(task_id="t7", python_callable=print, trigger_rule="all_done").expand(op_args=t0.output)
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t1 >> t5
    t2 >> t5
    t5 >> t6
    t0 >> t6
    t2 >> t7
    t0 >> t7


with DAG("random_2065", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0], [1]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t2.output)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t0.output)
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t3 >> t4
    t0 >> t4


with DAG("random_2066", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t2 >> t3
    t2 >> t4


with DAG("random_2067", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="none_failed", ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_skipped").as_setup()
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t2 >> t5
    t0 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2068", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t5
    t2 >> t5
    t4 >> t5


with DAG("random_2069", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=[])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t2
    t0 >> t4
    t4 >> t5


with DAG("random_2070", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t6
        t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    g.expand(item=[[0], [1]])
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t5
    t1 >> t6
    t2 >> t6
    t3 >> t6
    t5 >> t6


with DAG("random_2071", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t1 >> t2
    t0 >> t3


with DAG("random_2072", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped").as_setup()
    t0 >> t2
    t0 >> t3
    t2 >> t3
    t3 >> t4


with DAG("random_2073", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t0 >> t2
    t1 >> t2


with DAG("random_2074", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]])
    t0 >> t1
    t0 >> t3
    t1 >> t3


with DAG("random_2075", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="none_failed")
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_success")
    @task_group
    def g(item):
        global t2, t3
        t2 = EmptyOperator(task_id="t2")
        t3 = EmptyOperator(task_id="t3", trigger_rule="all_done_min_one_success")
    g.expand(item=[[0], [1]])
    t0 >> t1
    t1 >> t2


with DAG("random_2076", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="all_done", ignore_downstream_trigger_rules=False)
    t0 >> t1
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t0 >> t5
    t3 >> t5


with DAG("random_2077", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t1 >> t2
    t1 >> t3
    t2 >> t3


with DAG("random_2078", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t1 >> t2
    g.expand(item=t0.output)
    t0 >> t1
    t0 >> t2


with DAG("random_2079", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped").as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t1 >> t3
    t0 >> t4
    t3 >> t4
    t1 >> t5


with DAG("random_2080", schedule=None, fail_fast=True):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
        t5 = PythonOperator(task_id="t5", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t1 >> t4
    t1 >> t5
    t2 >> t5


with DAG("random_2081", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
        t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
        t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
        t1 >> t2
        t2 >> t3
    g.expand(item=[[0], [1]])
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="all_done", ignore_downstream_trigger_rules=False)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t3 >> t5
    t4 >> t5


with DAG("random_2082", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_failed", ignore_downstream_trigger_rules=False)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_done")
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t3 >> t4
    t0 >> t5
    t4 >> t5
    t0 >> t6
    t1 >> t6
    t2 >> t6
    t3 >> t6
    t4 >> t6
    t5 >> t6
    t5 >> t7


with DAG("random_2083", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="one_success").expand(op_args=t0.output).as_setup()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t3 >> t4
    t0 >> t4
    t3 >> t5
    t2 >> t6
    t3 >> t6


with DAG("random_2084", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t3.output).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t3 >> t5
    t1 >> t6
    t2 >> t6
    t0 >> t7
    t3 >> t7
    t6 >> t7
    t2 >> t7


with DAG("random_2085", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t1
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="one_done", ignore_downstream_trigger_rules=False)
    g.expand(item=t0.output)
    t2 = EmptyOperator(task_id="t2", trigger_rule="none_failed")
    t0 >> t1


with DAG("random_2086", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_setup_success")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped")
    t1 >> t2
    t3 >> t5


with DAG("random_2087", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped", ignore_downstream_trigger_rules=False)
    @task_group
    def g(item):
        global t2, t3
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t2 >> t3
    g.expand(item=t0.output)
    t0 >> t2
    t1 >> t2


with DAG("random_2088", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="none_skipped").expand(op_args=[[0], [1]])
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output).as_setup()
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t0 >> t4


with DAG("random_2089", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t3.output).as_teardown()
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2090", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[])
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2
    t0 >> t2
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t0 >> t5


with DAG("random_2091", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t2
    t1 >> t2


with DAG("random_2092", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed")
    t1 >> t2
    t1 >> t4
    t3 >> t4


with DAG("random_2093", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = EmptyOperator(task_id="t3", trigger_rule="always")
    t0 >> t1
    t0 >> t2
    t2 >> t3


with DAG("random_2094", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="one_success")
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t0 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t0 >> t5
    t3 >> t5
    t4 >> t5
    t2 >> t6
    t5 >> t6
    t0 >> t7
    t1 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_2095", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t1 >> t2


with DAG("random_2096", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print)
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
        t4 >> t5
    g.expand(item=[])
    t1 >> t2
    t0 >> t3
    t2 >> t5


with DAG("random_2097", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t3
        t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    g.expand(item=[])
    t0 >> t2
    t1 >> t2


with DAG("random_2098", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t0.output).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t4
    t0 >> t4
    t3 >> t4
    t1 >> t6
    t2 >> t6
    t5 >> t6


with DAG("random_2099", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="none_failed", ignore_downstream_trigger_rules=False)
    t1 >> t2


with DAG("random_2100", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1


with DAG("random_2101", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success").as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3


with DAG("random_2102", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=[])


with DAG("random_2103", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="always")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="none_skipped").expand(op_args=t2.output)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_setup_success")
    t0 >> t1
    t2 >> t3
    t2 >> t4
    t0 >> t5
    t2 >> t5
    t2 >> t6


with DAG("random_2104", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed").expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_skipped")
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    g.expand(item=t3.output)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="always").as_setup()
    t0 >> t1
    t1 >> t2
    t1 >> t4
    t3 >> t4
    t0 >> t5
    t1 >> t5


with DAG("random_2105", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = BranchPythonOperator(task_id="t3", python_callable=print)
        t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    g.expand(item=[[0], [1]])
    t0 >> t1
    t0 >> t4


with DAG("random_2106", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    g.expand(item=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="none_failed").expand(op_args=t3.output).as_setup()
    t2 >> t3
    t4 >> t5
    t0 >> t6
    t3 >> t6
    t5 >> t6


with DAG("random_2107", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0]])
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed_min_one_success")
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t4 >> t5
    t2 >> t6
    t4 >> t6


with DAG("random_2108", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t1 >> t4


with DAG("random_2109", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t3
    t1 >> t3
    t2 >> t3


with DAG("random_2110", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0], [1]])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t2 >> t3


with DAG("random_2111", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t2
    t1 >> t2


with DAG("random_2112", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print)
    g.expand(item=t0.output)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output).as_teardown()
    t0 >> t1
    t1 >> t2
    t0 >> t2


with DAG("random_2113", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t0.output)
    t6 = EmptyOperator(task_id="t6", trigger_rule="none_failed")
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t1 >> t2
    t0 >> t3
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t0 >> t5
    t0 >> t6
    t5 >> t6
    t1 >> t7
    t6 >> t7


with DAG("random_2114", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0], [1]])
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t2 >> t5
    t5 >> t6


with DAG("random_2115", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    @task_group
    def g(item):
        global t3, t4
        t3 = EmptyOperator(task_id="t3", trigger_rule="one_done")
        t4 = BranchPythonOperator(task_id="t4", python_callable=print)
        t3 >> t4
    g.expand(item=t2.output)
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4


with DAG("random_2116", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    g.expand(item=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t2.output).as_setup()
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t2 >> t4


with DAG("random_2117", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done").as_setup()
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
        t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
        t3 >> t4
        t3 >> t5
        t4 >> t5
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t2 >> t4
    t2 >> t5


with DAG("random_2118", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="one_success").expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t0 >> t4
    t1 >> t4


with DAG("random_2119", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    @task_group
    def g(item):
        global t3, t4
        t3 = EmptyOperator(task_id="t3", trigger_rule="all_done_min_one_success")
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
        t3 >> t4
    g(0)
    t2 >> t4


with DAG("random_2120", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=[[0]])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4")
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t3 >> t4


with DAG("random_2121", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t1.output)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t1 >> t2
    t2 >> t3


with DAG("random_2122", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    @task_group
    def g(item):
        global t6
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=t4.output)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t3 >> t6
    t4 >> t6


with DAG("random_2123", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0]])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success").as_setup()
    t0 >> t2


with DAG("random_2124", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_success").expand(op_args=[])
    t1 = EmptyOperator(task_id="t1")
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    g.expand(item=t0.output)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3


with DAG("random_2125", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)


with DAG("random_2126", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, ignore_downstream_trigger_rules=False)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=[[0]]).as_teardown()
    t7 = EmptyOperator(task_id="t7", trigger_rule="none_skipped")
    t0 >> t1
    t2 >> t3
    t2 >> t4
    t3 >> t4
    t2 >> t5
    t2 >> t6
    t5 >> t6
    t5 >> t7
    t6 >> t7


with DAG("random_2127", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed").as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t2 >> t3
    t2 >> t4


with DAG("random_2128", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2129", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_failed")
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t4.output).as_setup()
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="always").as_setup()
    t0 >> t1
    t1 >> t2
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t4 >> t5
    t4 >> t6
    t5 >> t6
    t3 >> t7
    t4 >> t7
    t5 >> t7


with DAG("random_2130", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_min_one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t4
    t2 >> t5
    t0 >> t6
    t3 >> t7
    t4 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_2131", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="none_skipped")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t2
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t1 >> t5


with DAG("random_2132", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t0 >> t1
    t1 >> t2


with DAG("random_2133", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    @task_group
    def g(item):
        global t1
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print, ignore_downstream_trigger_rules=False)
    g.expand(item=[])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_done")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t2 >> t3
    t3 >> t4
    t3 >> t5


with DAG("random_2134", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=t0.output).as_setup()
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t0.output)
    t5 = EmptyOperator(task_id="t5", trigger_rule="none_failed_min_one_success")
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed")
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t0 >> t4
    t2 >> t5
    t4 >> t5
    t0 >> t6
    t6 >> t7


with DAG("random_2135", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed").as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t1 >> t2


with DAG("random_2136", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2137", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="one_success", ignore_downstream_trigger_rules=False)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t0 >> t4


with DAG("random_2138", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t5 = EmptyOperator(task_id="t5")
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t5
    t0 >> t6
    t5 >> t6


with DAG("random_2139", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t0 >> t5
    t3 >> t5


with DAG("random_2140", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="always")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed").as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t0 >> t5
    t4 >> t5
    t5 >> t6
    t4 >> t6


with DAG("random_2141", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[]).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t3.output)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t1 >> t2
    t0 >> t2
    t0 >> t3
    t1 >> t4
    t3 >> t4
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t0 >> t5
    t3 >> t6
    t5 >> t6


with DAG("random_2142", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = EmptyOperator(task_id="t1")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t1 >> t2
        t2 >> t3
    g.expand(item=[[0], [1]])
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t3
    t3 >> t4
    t0 >> t5
    t3 >> t5


with DAG("random_2143", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    @task_group
    def g(item):
        global t1
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    g.expand(item=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t3
    t2 >> t3


with DAG("random_2144", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = EmptyOperator(task_id="t3")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0]])
    t0 >> t1
    t0 >> t4
    t2 >> t5
    t4 >> t5


with DAG("random_2145", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t1.output).as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t3
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t4 >> t5


with DAG("random_2146", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success")
    t3 = EmptyOperator(task_id="t3")
    t0 >> t1
    t0 >> t2


with DAG("random_2147", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped", ignore_downstream_trigger_rules=False)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    @task_group
    def g(item):
        global t3, t4
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done")
        t4 = PythonOperator(task_id="t4", python_callable=print)
    g.expand(item=t1.output)
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t1 >> t4


with DAG("random_2148", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="one_done").expand(op_args=[])
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done_min_one_success")
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t1 >> t2
    t1 >> t4
    t4 >> t5
    t0 >> t6
    t1 >> t6
    t4 >> t6
    t6 >> t7


with DAG("random_2149", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3", trigger_rule="all_done_min_one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t3
    t3 >> t4


with DAG("random_2150", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped")
    @task_group
    def g(item):
        global t5
        t5 = PythonOperator(task_id="t5", python_callable=print)
    g.expand(item=[])
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t2 >> t5
    t4 >> t5


with DAG("random_2151", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")


with DAG("random_2152", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_skipped").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2153", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2154", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2
        t1 = EmptyOperator(task_id="t1", trigger_rule="all_done_min_one_success")
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
        t1 >> t2
    g.expand(item=t0.output)
    t0 >> t1


with DAG("random_2155", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="all_failed").expand(op_args=t2.output)
    t2 >> t3
    t2 >> t4


with DAG("random_2156", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    @task_group
    def g(item):
        global t5, t6
        t5 = BranchPythonOperator(task_id="t5", python_callable=print)
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=t0.output)
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t0 >> t5
    t1 >> t6
    t0 >> t6


with DAG("random_2157", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator(task_id="t7", python_callable=print).as_setup()
    t0 >> t1
    t2 >> t3
    t0 >> t5
    t4 >> t5
    t0 >> t6
    t1 >> t6
    t2 >> t6
    t1 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_2158", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    @task_group
    def g(item):
        global t2, t3, t4
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    g.expand(item=[[0], [1]])
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t0 >> t3
    t1 >> t4
    t0 >> t5
    t2 >> t5
    t4 >> t5
    t1 >> t6
    t2 >> t6
    t5 >> t6


with DAG("random_2159", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=t1.output)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t1 >> t3
    t2 >> t4
    t3 >> t4


with DAG("random_2160", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4", trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="always")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_setup_success")
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t0 >> t5
    t2 >> t5
    t4 >> t5
    t1 >> t6


with DAG("random_2161", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped")
    t5 = EmptyOperator(task_id="t5")
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t2 >> t5
    t3 >> t5
    t4 >> t6
    t5 >> t6
    t1 >> t7
    t6 >> t7


with DAG("random_2162", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3


with DAG("random_2163", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0]])
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t5.output)
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t1 >> t2
    t1 >> t4
    t3 >> t4
    t4 >> t5
    t3 >> t6
    t5 >> t6
    t3 >> t7
    t4 >> t7


with DAG("random_2164", schedule=None, fail_fast=True):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t0 >> t5


with DAG("random_2165", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t3.output)
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t3 >> t4
    t1 >> t5
    t0 >> t6
    t1 >> t6
    t5 >> t6


with DAG("random_2166", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2167", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_setup()
    t7 = ShortCircuitOperator(task_id="t7", python_callable=print)
    t0 >> t3
    t2 >> t3
    t3 >> t5
    t5 >> t6
    t6 >> t7


with DAG("random_2168", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="one_failed", ignore_downstream_trigger_rules=False)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2, t3
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t2 >> t3
    g.expand(item=t1.output)
    t1 >> t2


with DAG("random_2169", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_failed")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t3.output)
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t3 >> t5
    t3 >> t6


with DAG("random_2170", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    @task_group
    def g(item):
        global t4
        t4 = EmptyOperator(task_id="t4", trigger_rule="all_done")
    g(0)
    t0 >> t2
    t2 >> t3
    t1 >> t3
    t2 >> t4


with DAG("random_2171", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    @task_group
    def g(item):
        global t1, t2
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
        t1 >> t2
    g(0)
    t0 >> t1


with DAG("random_2172", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t2 = EmptyOperator(task_id="t2", trigger_rule="always")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t0.output).as_teardown()
    t2 >> t3
    t0 >> t3


with DAG("random_2173", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_done").expand(op_args=t0.output)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, ignore_downstream_trigger_rules=False)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="one_success").expand(op_args=t1.output).as_setup()
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t3
    t0 >> t4
    t3 >> t4
    t4 >> t5
    t1 >> t6
    t3 >> t6


with DAG("random_2174", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped", ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3", trigger_rule="all_skipped")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=[[0], [1]])
    t1 >> t2
    t2 >> t4
    t3 >> t4


with DAG("random_2175", schedule=None, fail_fast=True):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output)
    t2 >> t3
    t2 >> t5
    t4 >> t5


with DAG("random_2176", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = EmptyOperator(task_id="t2")
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_done")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    @task_group
    def g(item):
        global t5
        t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped")
    g.expand(item=[[0], [1]])
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="all_failed").expand(op_args=t0.output)
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t2 >> t5
    t4 >> t5
    t0 >> t6


with DAG("random_2177", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=t2.output)
    @task_group
    def g(item):
        global t7
        t7 = PythonOperator(task_id="t7", python_callable=print).as_setup()
    g.expand(item=t6.output)
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t2 >> t5
    t2 >> t6
    t5 >> t6
    t2 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_2178", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]]).as_teardown(on_failure_fail_dagrun=True)
    t1 >> t2
    t1 >> t3


with DAG("random_2179", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t1.output)
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t1 >> t5


with DAG("random_2180", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    g.expand(item=[[0]])
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2181", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_success")
    t0 >> t1
    t1 >> t2


with DAG("random_2182", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t2
    t1 >> t3
    t2 >> t3


with DAG("random_2183", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_done")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=t0.output)
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t1 >> t5
    t4 >> t5
    t2 >> t7
    t5 >> t7
    t6 >> t7
    t0 >> t7


with DAG("random_2184", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = EmptyOperator(task_id="t5", trigger_rule="one_failed")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_failed_min_one_success")
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_done_setup_success")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t0 >> t6
    t3 >> t6


with DAG("random_2185", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=[[0], [1]])
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_min_one_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="one_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t1.output)
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print)
    t6 = BranchPythonOperator(task_id="t6", python_callable=print, trigger_rule="always")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t2 >> t5
    t3 >> t6


with DAG("random_2186", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t2.output)
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    t1 >> t2
    t0 >> t2
    t2 >> t4
    t0 >> t5
    t1 >> t5


with DAG("random_2187", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done").as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t0 >> t2
    t2 >> t3
    t0 >> t4
    t2 >> t4
    t3 >> t4
    t0 >> t5


with DAG("random_2188", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
    g.expand(item=[])


with DAG("random_2189", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped", ignore_downstream_trigger_rules=False)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t1 >> t2


with DAG("random_2190", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t1 >> t2


with DAG("random_2191", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t1 >> t2


with DAG("random_2192", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="one_failed").expand(op_args=[])
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done")
    t0 >> t2
    t1 >> t2


with DAG("random_2193", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t3.output)
    t5 = EmptyOperator(task_id="t5")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t5
    t1 >> t5


with DAG("random_2194", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0]])
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4
    t1 >> t5
    t3 >> t6
    t4 >> t6


with DAG("random_2195", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = EmptyOperator(task_id="t3", trigger_rule="one_failed")
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_done").as_setup()
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t3 >> t4
        t3 >> t5
        t4 >> t5
    g.expand(item=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped")
    t2 >> t5
    t0 >> t6
    t1 >> t6
    t2 >> t6
    t3 >> t6


with DAG("random_2196", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1")
    @task_group
    def g(item):
        global t2
        t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_setup_success")
    g.expand(item=t0.output)
    t0 >> t2
    t1 >> t2


with DAG("random_2197", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0]])
    @task_group
    def g(item):
        global t1
        t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    g.expand(item=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t0 >> t1


with DAG("random_2198", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t0 >> t1
    t0 >> t2


with DAG("random_2199", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="always")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=t0.output)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t0 >> t4


with DAG("random_2200", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=[[0], [1]])
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t1 >> t3
    t3 >> t4
    t4 >> t5
    t3 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2201", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = EmptyOperator(task_id="t1", trigger_rule="one_done")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t1 >> t2
        t1 >> t3
    g.expand(item=[[0], [1]])
    t4 = EmptyOperator(task_id="t4", trigger_rule="always")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t0 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t5
    t0 >> t6
    t4 >> t6
    t5 >> t6
    t1 >> t7
    t2 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_2202", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, ignore_downstream_trigger_rules=False)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t4 >> t5
    t0 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2203", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
    t0 >> t1
    t0 >> t2


with DAG("random_2204", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t3.output)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t2 >> t5


with DAG("random_2205", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="all_done")
    t0 >> t1
    t1 >> t4
    t3 >> t4


with DAG("random_2206", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print)
    g.expand(item=t0.output)
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t3


with DAG("random_2207", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="one_done").expand(op_args=[[0]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="always")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed")
    t2 >> t3
    t1 >> t5
    t4 >> t5


with DAG("random_2208", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="one_success")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="always")
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=t3.output)
    t7 = BranchPythonOperator(task_id="t7", python_callable=print, trigger_rule="all_skipped")
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t1 >> t4
    t1 >> t5
    t2 >> t5
    t2 >> t6
    t3 >> t6
    t3 >> t7
    t4 >> t7
    t6 >> t7


with DAG("random_2209", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success", ignore_downstream_trigger_rules=False)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t4 >> t5
    t1 >> t6


with DAG("random_2210", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t1 >> t2
    t1 >> t3


with DAG("random_2211", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3", trigger_rule="all_done_min_one_success")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t4 >> t5


with DAG("random_2212", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3
        t3 = PythonOperator(task_id="t3", python_callable=print)
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3


with DAG("random_2213", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = EmptyOperator(task_id="t4")
    g.expand(item=[])
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t1 >> t4


with DAG("random_2214", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = EmptyOperator(task_id="t2")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    g.expand(item=t1.output)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[]).as_teardown()
    t6 = EmptyOperator(task_id="t6", trigger_rule="always")
    t7 = PythonOperator.partial(task_id="t7", python_callable=print).expand(op_args=[[0]])
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t1 >> t4
    t2 >> t5
    t4 >> t5
    t2 >> t6
    t4 >> t7
    t5 >> t7


with DAG("random_2215", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed").expand(op_args=[])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3", trigger_rule="all_skipped")
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="none_skipped").expand(op_args=t1.output)
    t1 >> t2
    t0 >> t3
    t1 >> t4
    t3 >> t4


with DAG("random_2216", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_failed")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0]])


with DAG("random_2217", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5, t6
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print, ignore_downstream_trigger_rules=False)
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="all_failed", ignore_downstream_trigger_rules=False)
        t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_setup_success")
        t4 >> t5
        t5 >> t6
    g(0)
    t7 = PythonOperator.partial(task_id="t7", python_callable=print, trigger_rule="one_success").expand(op_args=t3.output)
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t0 >> t5
    t3 >> t5
    t0 >> t7
    t2 >> t7
    t5 >> t7
    t3 >> t7


with DAG("random_2218", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t3 >> t4


with DAG("random_2219", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success").expand(op_args=[[0], [1]])
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = BranchPythonOperator(task_id="t3", python_callable=print)
        t4 = BranchPythonOperator(task_id="t4", python_callable=print)
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success")
        t3 >> t4
        t3 >> t5
        t4 >> t5
    g.expand(item=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="one_done").as_setup()
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t2 >> t3
    t0 >> t4
    t1 >> t5
    t2 >> t5
    t1 >> t6
    t2 >> t6
    t5 >> t6
    t6 >> t7


with DAG("random_2220", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2


with DAG("random_2221", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=[]).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3


with DAG("random_2222", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2


with DAG("random_2223", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_skipped")
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="one_success")
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t1
    t2 >> t3
    t1 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t3 >> t6


with DAG("random_2224", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="none_skipped").expand(op_args=[[0], [1]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2


with DAG("random_2225", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=[[0], [1]])
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="one_success").as_setup()
    @task_group
    def g(item):
        global t7
        t7 = PythonOperator(task_id="t7", python_callable=print).as_setup()
    g.expand(item=[[0], [1]])
    t0 >> t3
    t2 >> t3
    t2 >> t4
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t0 >> t7
    t1 >> t7
    t6 >> t7


with DAG("random_2226", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_done").as_setup()
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_done")
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = EmptyOperator(task_id="t3")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t0 >> t2
    t2 >> t3
    t2 >> t4
    t3 >> t4


with DAG("random_2227", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped").as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = EmptyOperator(task_id="t4", trigger_rule="none_failed")
    @task_group
    def g(item):
        global t5, t6
        t5 = EmptyOperator(task_id="t5")
        t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="none_skipped")
    g.expand(item=t3.output)
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t0 >> t6
    t3 >> t6


with DAG("random_2228", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0]])
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success").as_setup()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    g.expand(item=t2.output)
    t0 >> t1
    t2 >> t3
    t2 >> t4


with DAG("random_2229", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed").as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown(on_failure_fail_dagrun=True)
    @task_group
    def g(item):
        global t2, t3
        t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_success", ignore_downstream_trigger_rules=False)
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t2 >> t3
    g(0)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t0.output).as_setup()
    t0 >> t1
    t0 >> t4
    t1 >> t4
    t3 >> t4


with DAG("random_2230", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="none_skipped").expand(op_args=[[0]])
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t2 >> t4


with DAG("random_2231", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t6
        t6 = EmptyOperator(task_id="t6")
    g.expand(item=t5.output)
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_failed")
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t1 >> t6
    t2 >> t6
    t3 >> t6
    t5 >> t6
    t5 >> t7
    t6 >> t7


with DAG("random_2232", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_setup_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="always")
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="one_failed").as_setup()
    t0 >> t1
    t1 >> t2
    t0 >> t4
    t1 >> t5
    t4 >> t5
    t4 >> t6


with DAG("random_2233", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3
    t3 >> t4


with DAG("random_2234", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="one_failed").expand(op_args=[[0], [1]])
    @task_group
    def g(item):
        global t6, t7
        t6 = ShortCircuitOperator(task_id="t6", python_callable=print, trigger_rule="none_failed_min_one_success")
        t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
        t6 >> t7
    g(0)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t3 >> t6
    t5 >> t6
    t0 >> t7
    t5 >> t7


with DAG("random_2235", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="one_done").expand(op_args=[[0], [1]])
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = PythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4
        t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    g.expand(item=[[0], [1]])
    t1 >> t2
    t2 >> t4


with DAG("random_2236", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_success").as_setup()
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t1 >> t2


with DAG("random_2237", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1


with DAG("random_2238", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_failed", ignore_downstream_trigger_rules=False)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed").as_setup()
    t0 >> t1
    t0 >> t2
    t1 >> t4


with DAG("random_2239", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = EmptyOperator(task_id="t1")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
    @task_group
    def g(item):
        global t6
        t6 = PythonOperator(task_id="t6", python_callable=print)
    g.expand(item=t2.output)
    t1 >> t2
    t2 >> t3
    t3 >> t5
    t4 >> t5
    t0 >> t6
    t2 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2240", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    @task_group
    def g(item):
        global t5
        t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    g.expand(item=t2.output)
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t2 >> t3
    t0 >> t4
    t3 >> t4
    t4 >> t5
    t2 >> t5


with DAG("random_2241", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_failed")
    t5 = EmptyOperator(task_id="t5")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t1 >> t4
    t3 >> t4
    t3 >> t5


with DAG("random_2242", schedule=None):
    t0 = EmptyOperator(task_id="t0", trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)


with DAG("random_2243", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t0 >> t1
    t2 >> t3
    t1 >> t4


with DAG("random_2244", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    @task_group
    def g(item):
        global t1, t2
        t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t1 >> t2
    g.expand(item=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="one_success")
    t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="one_failed")
    t0 >> t1
    t1 >> t3
    t1 >> t4
    t3 >> t4
    t0 >> t5


with DAG("random_2245", schedule=None, fail_fast=True):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]])
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t0.output)
    t0 >> t2


with DAG("random_2246", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    t0 >> t1


with DAG("random_2247", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed").as_setup()
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[])
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    @task_group
    def g(item):
        global t6
        t6 = BranchPythonOperator(task_id="t6", python_callable=print)
    g(0)
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t0 >> t2
    t1 >> t3
    t0 >> t5
    t2 >> t5
    t4 >> t5
    t2 >> t6
    t6 >> t7


with DAG("random_2248", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="all_done").expand(op_args=[])
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3


with DAG("random_2249", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="none_failed")
        t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    g.expand(item=t0.output)
    t0 >> t1
    t0 >> t2
    t0 >> t3


with DAG("random_2250", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t0 >> t2
    t1 >> t2
    t2 >> t3


with DAG("random_2251", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed").expand(op_args=t0.output)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t2.output)
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t0 >> t4
    t2 >> t4
    t0 >> t5


with DAG("random_2252", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_failed").as_setup()
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = BranchPythonOperator(task_id="t1", python_callable=print)
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="one_done")
        t1 >> t2
        t2 >> t3
    g.expand(item=t0.output)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=[]).as_teardown(on_failure_fail_dagrun=True)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t4
    t3 >> t4
    t0 >> t4
    t0 >> t5
    t1 >> t5


with DAG("random_2253", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="one_done")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=[[0]]).as_setup()
    t2 = EmptyOperator(task_id="t2", trigger_rule="one_success")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t1.output)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t0 >> t2
    t0 >> t3
    t2 >> t3
    t1 >> t3
    t1 >> t4


with DAG("random_2254", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = EmptyOperator(task_id="t3", trigger_rule="one_failed")
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print)
        t5 = ShortCircuitOperator(task_id="t5", python_callable=print, trigger_rule="all_skipped")
        t3 >> t5
        t4 >> t5
    g.expand(item=t2.output)
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t2 >> t4
    t1 >> t5


with DAG("random_2255", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print).expand(op_args=t0.output)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success")
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t2 >> t3


with DAG("random_2256", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success", ignore_downstream_trigger_rules=False)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3, t4, t5
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success", ignore_downstream_trigger_rules=False)
        t5 = PythonOperator(task_id="t5", python_callable=print)
        t3 >> t4
        t4 >> t5
    g.expand(item=t2.output)
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print, ignore_downstream_trigger_rules=False)
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t2 >> t4
    t0 >> t6
    t5 >> t6


with DAG("random_2257", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_failed")
    @task_group
    def g(item):
        global t2
        t2 = EmptyOperator(task_id="t2")
    g.expand(item=t1.output)
    t0 >> t2
    t1 >> t2


with DAG("random_2258", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_done")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t0 >> t1
    t0 >> t2


with DAG("random_2259", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t2.output)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t1 >> t4
    t2 >> t5
    t4 >> t5


with DAG("random_2260", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success")
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success").expand(op_args=t0.output)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[])
    t0 >> t2
    t1 >> t2
    t2 >> t3


with DAG("random_2261", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_done_setup_success").as_setup()
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_2262", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="none_skipped")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator.partial(task_id="t3", python_callable=print, trigger_rule="none_failed").expand(op_args=t2.output)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="always").as_setup()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output)
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t7 = PythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t2 >> t4
    t4 >> t5
    t2 >> t5
    t0 >> t6
    t1 >> t6
    t5 >> t6
    t4 >> t6


with DAG("random_2263", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_skipped")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t1 >> t2
    t2 >> t3
    t2 >> t4


with DAG("random_2264", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator.partial(task_id="t1", python_callable=print, trigger_rule="none_failed").expand(op_args=[])
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="all_done_min_one_success")
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t1.output)
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=[[0], [1]])
    t7 = PythonOperator(task_id="t7", python_callable=print, trigger_rule="all_done_min_one_success")
    t0 >> t1
    t0 >> t4
    t0 >> t5
    t2 >> t5
    t3 >> t5
    t1 >> t5
    t3 >> t6
    t3 >> t7
    t6 >> t7


with DAG("random_2265", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_done_setup_success").as_setup()


with DAG("random_2266", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = EmptyOperator(task_id="t1", trigger_rule="one_success")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done")
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="always")
    t7 = PythonOperator(task_id="t7", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t3 >> t4
    t0 >> t5
    t1 >> t5
    t3 >> t5
    t4 >> t5
    t5 >> t6
    t2 >> t7
    t4 >> t7
    t5 >> t7
    t6 >> t7


with DAG("random_2267", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print).expand(op_args=[[0], [1]]).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_teardown()
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t0 >> t2
    t0 >> t3


with DAG("random_2268", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t1 >> t2
    t2 >> t4


with DAG("random_2269", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2", trigger_rule="all_done_min_one_success")
    @task_group
    def g(item):
        global t3, t4
        t3 = BranchPythonOperator(task_id="t3", python_callable=print)
        t4 = ShortCircuitOperator(task_id="t4", python_callable=print, ignore_downstream_trigger_rules=False)
        t3 >> t4
    g.expand(item=[[0], [1]])
    t0 >> t3
    t2 >> t3
    t0 >> t4


with DAG("random_2270", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = EmptyOperator(task_id="t3")
    t0 >> t1
    t1 >> t2
    t1 >> t3


with DAG("random_2271", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="none_failed")
    t1 = EmptyOperator(task_id="t1", trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="all_failed")
    t0 >> t1
    t0 >> t2


with DAG("random_2272", schedule=None):
    t0 = PythonOperator.partial(task_id="t0", python_callable=print, trigger_rule="all_done").expand(op_args=[[0]])
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = ShortCircuitOperator(task_id="t3", python_callable=print, trigger_rule="none_failed_min_one_success", ignore_downstream_trigger_rules=False)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator(task_id="t5", python_callable=print)
    t1 >> t4
    t3 >> t4


with DAG("random_2273", schedule=None):
    t0 = EmptyOperator(task_id="t0")
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t1 >> t2
    t2 >> t3


with DAG("random_2274", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always")
    t1 = PythonOperator(task_id="t1", python_callable=print).as_setup()
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[[0], [1]])
    t3 = PythonOperator(task_id="t3", python_callable=print).as_teardown()
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = ShortCircuitOperator(task_id="t6", python_callable=print, trigger_rule="one_success")
    t0 >> t2
    t1 >> t3
    t2 >> t4
    t1 >> t4
    t5 >> t6


with DAG("random_2275", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped")
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="none_failed_min_one_success").as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t0 >> t2
    t1 >> t3
    t3 >> t4
    t4 >> t5
    t4 >> t6
    t5 >> t6


with DAG("random_2276", schedule=None):
    t0 = ShortCircuitOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=[])
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t5 = PythonOperator(task_id="t5", python_callable=print).as_setup()
    t6 = PythonOperator.partial(task_id="t6", python_callable=print).expand(op_args=[[0]])
    t7 = PythonOperator(task_id="t7", python_callable=print).as_teardown()
    t0 >> t1
    t1 >> t2
    t1 >> t3
    t2 >> t3
    t1 >> t5
    t4 >> t5
    t0 >> t6
    t3 >> t6
    t1 >> t7
    t3 >> t7
    t6 >> t7
    t4 >> t7
    t5 >> t7


with DAG("random_2277", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="one_success")
    t1 = PythonOperator(task_id="t1", python_callable=print)
    @task_group
    def g(item):
        global t2
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    g.expand(item=t1.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3


with DAG("random_2278", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t1 >> t2


with DAG("random_2279", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_teardown()
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="one_failed")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="none_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_setup()
    t0 >> t1
    t1 >> t2
    t0 >> t3
    t1 >> t4
    t2 >> t4
    t3 >> t4


with DAG("random_2280", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="all_skipped")
    t1 = EmptyOperator(task_id="t1")
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done_setup_success")
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t0 >> t2
    t2 >> t3
    t3 >> t4


with DAG("random_2281", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    @task_group
    def g(item):
        global t3, t4
        t3 = PythonOperator(task_id="t3", python_callable=print, trigger_rule="all_done")
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed")
    g.expand(item=[[0], [1]])
    t0 >> t1
    t1 >> t2
    t2 >> t3


with DAG("random_2282", schedule=None, fail_fast=True):
    t0 = EmptyOperator(task_id="t0")
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print).as_setup()
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t0 >> t1
    t1 >> t4
    t3 >> t4


with DAG("random_2283", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print).expand(op_args=t0.output)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    @task_group
    def g(item):
        global t6, t7
        t6 = BranchPythonOperator(task_id="t6", python_callable=print)
        t7 = BranchPythonOperator(task_id="t7", python_callable=print)
        t6 >> t7
    g.expand(item=[[0], [1]])
    t0 >> t2
    t1 >> t2
    t4 >> t5
    t2 >> t6
    t3 >> t6
    t4 >> t6
    t1 >> t7
    t3 >> t7


with DAG("random_2284", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="all_done_min_one_success")
    t1 = EmptyOperator(task_id="t1")
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="none_failed_min_one_success")
    t5 = PythonOperator(task_id="t5", python_callable=print, trigger_rule="all_done_setup_success")
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t3 >> t5
    t4 >> t5
    t1 >> t6
    t2 >> t6


with DAG("random_2285", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = PythonOperator(task_id="t1", python_callable=print)
        t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="none_failed_min_one_success")
        t3 = EmptyOperator(task_id="t3")
        t1 >> t2
    g.expand(item=[[0], [1]])
    t4 = BranchPythonOperator(task_id="t4", python_callable=print, trigger_rule="none_skipped")
    t0 >> t1
    t0 >> t2
    t0 >> t3
    t0 >> t4
    t1 >> t4


with DAG("random_2286", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="none_failed_min_one_success")
    @task_group
    def g(item):
        global t2, t3
        t2 = PythonOperator(task_id="t2", python_callable=print)
        t3 = EmptyOperator(task_id="t3", trigger_rule="all_failed")
        t2 >> t3
    g(0)
    t0 >> t1
    t0 >> t2


with DAG("random_2287", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="none_skipped")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=t0.output)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print).expand(op_args=t0.output)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print, trigger_rule="one_done").expand(op_args=t2.output)
    t6 = PythonOperator(task_id="t6", python_callable=print)
    t0 >> t1
    t1 >> t2
    t2 >> t3
    t0 >> t3
    t0 >> t4
    t0 >> t5
    t4 >> t5
    t2 >> t5
    t2 >> t6


with DAG("random_2288", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = EmptyOperator(task_id="t2")
    t3 = PythonOperator(task_id="t3", python_callable=print).as_setup()
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t1 >> t2
    t2 >> t3


with DAG("random_2289", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
    t2 = ShortCircuitOperator(task_id="t2", python_callable=print, trigger_rule="one_success", ignore_downstream_trigger_rules=False)
    t3 = EmptyOperator(task_id="t3", trigger_rule="one_done")
    t4 = EmptyOperator(task_id="t4")
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = EmptyOperator(task_id="t6", trigger_rule="none_skipped")
    t0 >> t1
    t0 >> t2
    t1 >> t2
    t0 >> t3
    t1 >> t3
    t2 >> t3
    t3 >> t4
    t0 >> t6


with DAG("random_2290", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print, trigger_rule="one_failed")
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="one_done")
    t2 = PythonOperator(task_id="t2", python_callable=print, trigger_rule="none_skipped").as_setup()
    t3 = EmptyOperator(task_id="t3")
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t1.output).as_teardown()
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="all_done_setup_success")
    t0 >> t1
    t0 >> t3
    t2 >> t3
    t0 >> t4
    t0 >> t5
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t1 >> t5
    t0 >> t6
    t4 >> t6
    t5 >> t6


with DAG("random_2291", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator.partial(task_id="t2", python_callable=print, trigger_rule="all_done_min_one_success").expand(op_args=t0.output)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print)
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_failed")
        t5 = PythonOperator(task_id="t5", python_callable=print).as_teardown()
        t4 >> t5
    g.expand(item=[])
    t0 >> t2
    t3 >> t5


with DAG("random_2292", schedule=None, fail_fast=True):
    t0 = PythonOperator(task_id="t0", python_callable=print).as_setup()
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t0 >> t1
    t1 >> t2
    t2 >> t3


with DAG("random_2293", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    @task_group
    def g(item):
        global t1, t2, t3
        t1 = PythonOperator(task_id="t1", python_callable=print)
        t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_done")
        t3 = PythonOperator(task_id="t3", python_callable=print)
        t1 >> t3
        t2 >> t3
    g.expand(item=[])
    t4 = PythonOperator(task_id="t4", python_callable=print).as_teardown()
    t2 >> t4
    t3 >> t4


with DAG("random_2294", schedule=None):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = BranchPythonOperator(task_id="t4", python_callable=print)
    t5 = PythonOperator.partial(task_id="t5", python_callable=print).expand(op_args=t2.output).as_setup()
    t6 = PythonOperator(task_id="t6", python_callable=print).as_teardown()
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t1 >> t3
    t2 >> t3
    t1 >> t4
    t4 >> t5
    t2 >> t5
    t0 >> t6
    t1 >> t6
    t3 >> t6
    t5 >> t6
    t5 >> t7
    t6 >> t7


with DAG("random_2295", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = BranchPythonOperator(task_id="t1", python_callable=print, trigger_rule="always")
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t3 = PythonOperator.partial(task_id="t3", python_callable=print).expand(op_args=[[0], [1]])
    @task_group
    def g(item):
        global t4, t5
        t4 = PythonOperator(task_id="t4", python_callable=print, trigger_rule="all_skipped")
        t5 = EmptyOperator(task_id="t5", trigger_rule="all_skipped")
    g.expand(item=t0.output)
    t6 = EmptyOperator(task_id="t6")
    t7 = BranchPythonOperator(task_id="t7", python_callable=print)
    t0 >> t1
    t1 >> t2
    t0 >> t4
    t1 >> t5
    t2 >> t5
    t0 >> t5
    t0 >> t6
    t1 >> t6
    t3 >> t6
    t5 >> t6
    t0 >> t7
    t3 >> t7


with DAG("random_2296", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print, trigger_rule="all_skipped", ignore_downstream_trigger_rules=False)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print)
    t3 = BranchPythonOperator(task_id="t3", python_callable=print, trigger_rule="all_failed")
    t4 = PythonOperator(task_id="t4", python_callable=print)
    t5 = BranchPythonOperator(task_id="t5", python_callable=print)
    t6 = PythonOperator(task_id="t6", python_callable=print, trigger_rule="one_done")
    t0 >> t2
    t1 >> t2
    t2 >> t3
    t0 >> t4
    t1 >> t4
    t3 >> t4
    t1 >> t5
    t2 >> t5
    t3 >> t5
    t4 >> t5
    t5 >> t6


with DAG("random_2297", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print)
    t1 = PythonOperator(task_id="t1", python_callable=print)
    t2 = BranchPythonOperator(task_id="t2", python_callable=print, trigger_rule="one_success")
    t3 = PythonOperator(task_id="t3", python_callable=print)
    t4 = PythonOperator.partial(task_id="t4", python_callable=print, trigger_rule="all_done").expand(op_args=[[0]])
    t0 >> t1
    t1 >> t2


with DAG("random_2298", schedule=None):
    t0 = PythonOperator(task_id="t0", python_callable=print, trigger_rule="always").as_setup()
    @task_group
    def g(item):
        global t1, t2
        t1 = PythonOperator(task_id="t1", python_callable=print).as_teardown()
        t2 = PythonOperator(task_id="t2", python_callable=print)
    g.expand(item=t0.output)
    t0 >> t1
    t0 >> t2


with DAG("random_2299", schedule=None, fail_fast=True):
    t0 = BranchPythonOperator(task_id="t0", python_callable=print)
    t1 = ShortCircuitOperator(task_id="t1", python_callable=print)
    t2 = PythonOperator(task_id="t2", python_callable=print)
    t1 >> t2
