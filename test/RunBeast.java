import beast.base.parser.NexusParser;
import beast.base.parser.XMLParser;
import beast.base.parser.XMLProducer;
import beast.pkgmgmt.BEASTClassLoader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads each NEXUS file as BEAUti does, and runs a short chain on it. BEAST's launcher would look for updates. */
public class RunBeast {
  static final String ANALYSIS = """
    <beast version="2.7" namespace="beast.base.inference:beast.base.inference.parameter:beast.base.evolution.tree:beast.base.evolution.operator:beast.base.evolution.likelihood:beast.base.evolution.sitemodel:beast.base.evolution.substitutionmodel">
      %s
      <tree id="tree" spec="ClusterTree" clusterType="upgma" taxa="@characters"/>
      <run spec="MCMC" chainLength="200">
        <state><stateNode idref="tree"/></state>
        <distribution spec="TreeLikelihood" data="@characters" tree="@tree">
          <siteModel spec="SiteModel">
            <substModel spec="GeneralSubstitutionModel">
              <rates spec="RealParameter" dimension="%d" value="1"/>
              <frequencies spec="Frequencies" data="@characters" estimate="false"/>
            </substModel>
          </siteModel>
        </distribution>
        <operator spec="SubtreeSlide" tree="@tree" weight="1"/>
        <logger fileName="%s.trees" logEvery="100" mode="tree"><log idref="tree"/></logger>
      </run>
    </beast>
    """;

  public static void main(String[] files) throws Exception {
    System.setProperty("java.only", "true");
    BEASTClassLoader.addServices("/usr/share/beast2-mcmc/version.xml");
    for (String file : files) {
      var parser = new NexusParser();
      parser.parseFile(new File(file));
      var data = parser.m_alignment;
      data.setID("characters");
      int states = data.getMaxStateCount();
      System.out.println(file + ": " + data.getTaxonCount() + " by " + data.getSiteCount());
      String xml = ANALYSIS.formatted(new XMLProducer().toRawXML(data, "data"), states * (states - 1), file);
      new XMLParser().parseFile(Files.writeString(Path.of(file + ".xml"), xml).toFile()).run();
    }
    System.exit(0);
  }
}
